import type { Request } from 'express';
import { invalid } from '#domain/problem.ts';
import { parse } from '#domain/protocol/parse.ts';
import type { Route } from '#domain/protocol/route.ts';
import { formatNumber } from '#domain/text.ts';
import type { ByteBudget, MemoryHold } from '../byte-budget.ts';
import type { Turns } from '../turns.ts';
import { declaredBytes, hasBody, type IncomingBody, receiveBody } from './receive-body.ts';

/** A parsed value costs about this much: `{}` is two bytes on the wire, but far more in memory. */
const VALUE_BYTES = 64;
/** No route accepts nearly this many values in a megabyte. */
const MAX_VALUES = 200_000;

/** Stops counting once it is past the limit. */
function countValues(json: object) {
  const unopened: unknown[] = [json];
  let count = 0;
  while (unopened.length > 0 && count <= MAX_VALUES) {
    const next = unopened.pop();
    if (typeof next !== 'object' || next === null) continue;
    const values: unknown[] = Array.isArray(next) ? next : Object.values(next);
    count += values.length;
    for (const value of values) unopened.push(value);
  }
  return count;
}

export function parseJsonOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Parses a body, and adds the memory that its values take to its hold. */
function parseJsonBody(text: string, budget: ByteBudget, hold: MemoryHold): object {
  const json = text === '' ? {} : parseJsonOrUndefined(text);
  if (typeof json !== 'object' || json === null)
    throw invalid('body', 'The body is not a valid JSON object');
  const values = countValues(json);
  if (values > MAX_VALUES)
    throw invalid('body', `The body holds more than ${formatNumber(MAX_VALUES)} values`);
  const noRoom = budget.reserve(hold, hold.bytes + values * VALUE_BYTES);
  if (noRoom) throw noRoom;
  return json;
}

function jsonBody(request: Request): object {
  const body: unknown = request.body;
  if (body === undefined && declaredBytes(request) > 0)
    throw invalid('body', 'The body must be application/json');
  if (Array.isArray(body)) throw invalid('body', 'The body must be a JSON object');
  return body ?? {};
}

function uploadedFile({ body }: Request): Buffer {
  if (!Buffer.isBuffer(body) || body.length === 0) throw invalid('file', 'The file is empty');
  return body;
}

/** Longer JSON waits for a turn to be parsed. A week's picks and a whole bracket are shorter. */
const COSTLY_LENGTH = 8 * 1024;

/** Returns the request's file, or its JSON as the route's schema reads it. */
export async function readBody(
  parsing: Turns,
  route: Route,
  caller: string,
  incoming: IncomingBody,
): Promise<{ body?: Record<string, unknown> | undefined; file?: Buffer }> {
  const { request, budget, hold } = incoming;
  if (hasBody(request)) await receiveBody(incoming);
  if (route.upload) return { file: uploadedFile(request) };

  const text: unknown = request.body;
  const validate = async () => {
    if (typeof text === 'string') request.body = parseJsonBody(text, budget, hold);
    return { body: route.body && parse(route.body, jsonBody(request)) };
  };
  const isCostly = typeof text === 'string' && text.length > COSTLY_LENGTH;
  return isCostly ? parsing.take(caller, validate) : validate();
}
