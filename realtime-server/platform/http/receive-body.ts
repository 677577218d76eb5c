import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';

import { MAX_FILE_BYTES } from '#domain/files/rows.ts';
import { invalid, Problem, tooLarge } from '#domain/problem.ts';
import type { Route } from '#domain/protocol/route.ts';
import type { ByteBudget, MemoryHold } from '../byte-budget.ts';

export interface BodyKind {
  maxBytes: number;
  /** The body must arrive within this time. */
  seconds: number;
  /** Sets `request.body` to the bytes of a file, or to JSON that is yet to be parsed. */
  read(request: Request, response: Response): Promise<void>;
  tooLarge(): Problem;
}

const overLimit = (field: string, size: string) => () =>
  tooLarge(field, `The ${field} is over the limit of ${size}`);

const jsonOf = (maxBytes: number, inWords: string): BodyKind => ({
  maxBytes,
  seconds: 30,
  read: promisify(express.text({ type: 'application/json', limit: maxBytes })),
  tooLarge: overLimit('body', inWords),
});

/** This fits the longest field that is not a list, a pasted invoice, with every letter escaped. */
const SHORT = jsonOf(64 * 1024, '64 KB');
const LONG = jsonOf(1024 * 1024, '1 MB');

/** A file is the body as it was sent, whatever its content type. */
const FILE: BodyKind = {
  maxBytes: MAX_FILE_BYTES,
  seconds: 120,
  read: promisify(express.raw({ type: () => true, limit: MAX_FILE_BYTES })),
  tooLarge: overLimit('file', '5 MB'),
};

export const LONGEST_BODY_SECONDS = FILE.seconds;

export const bodyKindOf = ({ upload, longBody }: Route) =>
  upload ? FILE : longBody ? LONG : SHORT;

/** Holding a piece costs about this much, so a body sent a byte at a time counts for more. */
const MIN_PIECE_BYTES = 256;

export const declaredBytes = (request: Request) => Number(request.headers['content-length'] ?? 0);

export const hasBody = (request: Request) =>
  declaredBytes(request) > 0 || request.headers['transfer-encoding'] !== undefined;

/** Refuses a request whose caller left while it waited, since the work would be wasted. */
export function refuseIfGone({ socket }: Request) {
  if (!socket.readable) throw invalid('body', 'The request was cut short');
}

const tooSlow = ({ seconds }: BodyKind) =>
  new Problem(408, 'body_too_slow', `The request did not arrive within ${seconds} seconds`);

export interface IncomingBody {
  request: Request;
  response: Response;
  kind: BodyKind;
  budget: ByteBudget;
  hold: MemoryHold;
}

/** Sets `request.body`, within the budget and the time. The caller releases the hold. */
export async function receiveBody({ request, response, kind, budget, hold }: IncomingBody) {
  // The parser would pass over a closed connection, as if it had sent no body.
  refuseIfGone(request);
  const compressed = (request.headers['content-encoding'] ?? 'identity') !== 'identity';
  const noRoom = budget.reserve(hold, compressed ? kind.maxBytes : declaredBytes(request));
  if (noRoom) throw noRoom;

  let [received, cost] = [0, 0];
  const countBytes = ({ length }: Buffer) => {
    received += length;
    cost += Math.max(length, MIN_PIECE_BYTES);
    // Past the limit, the parser keeps nothing more.
    const refusal = received <= kind.maxBytes && budget.reserve(hold, cost);
    if (refusal) hold.cutShort?.(refusal);
  };
  const timer = setTimeout(() => hold.cutShort?.(tooSlow(kind)), kind.seconds * 1000);

  try {
    await new Promise((resolve, reject) => {
      hold.cutShort = (reason) => {
        // Only the end of the connection makes the parser let go of what it has.
        request.off('data', countBytes).pause();
        response.set('Connection', 'close');
        reject(reason);
      };
      kind.read(request, response).then(resolve, reject);
      request.on('data', countBytes);
    });
  } catch (error) {
    const isOverLimit = error instanceof Error && 'status' in error && error.status === 413;
    throw isOverLimit ? kind.tooLarge() : error;
  } finally {
    clearTimeout(timer);
    request.off('data', countBytes);
    hold.cutShort = undefined;
  }
}
