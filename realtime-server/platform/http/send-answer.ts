import { finished } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import { textAnswer } from '#domain/protocol/fields.ts';
import type { ByteBudget } from '../byte-budget.ts';
import { errorCode } from '../errors.ts';

/** The operating system buffers an answer of this length, whether or not the client reads it. */
const SHORT_ANSWER = 64 * 1024;
const DOWNLOAD_MS = 120_000;

/** A long answer stays in memory until its client has read it, so it counts against a budget. */
export function sendJsonWithinBudget(
  response: Response,
  answer: object,
  budget: ByteBudget,
  caller: string,
) {
  const text = JSON.stringify(answer);
  if (text.length <= SHORT_ANSWER) return void response.type('json').send(text);

  const bytes = Buffer.from(text);
  const hold = { caller, bytes: 0, cutShort: () => void response.req.socket.destroy() };
  const noRoom = budget.reserve(hold, bytes.length);
  if (noRoom) throw noRoom;

  const timer = setTimeout(hold.cutShort, DOWNLOAD_MS).unref();
  // An answer that waits behind another on its connection is not told when that closes.
  const { socket } = response.req;
  const release = () => {
    clearTimeout(timer);
    socket.off('close', release);
    budget.release(hold);
  };
  finished(response, release);
  if (socket.destroyed) release();
  else if (!response.socket) socket.setMaxListeners(0).once('close', release);
  response.type('json').send(bytes);
}

/**
 * Asks for each piece only as the client takes the last. A failure breaks the connection, so that
 * half a file is never taken for the whole.
 */
async function sendPieces(response: Response, pieces: AsyncIterable<string>) {
  response.setTimeout(DOWNLOAD_MS, () => response.destroy());
  try {
    await pipeline(pieces, response);
  } catch (error) {
    const clientLeft = errorCode(error) === 'ERR_STREAM_PREMATURE_CLOSE';
    if (!clientLeft) throw error;
  }
}

export async function sendText(response: Response, contentType: string, reply: unknown) {
  const { text, filename } = textAnswer.parse(reply);
  // Express quotes and encodes the name, but would drop whatever comes before a slash.
  if (filename) response.attachment(filename.replaceAll(/[/\\]/g, '-'));
  response.type(contentType);
  if (typeof text === 'string') response.send(text);
  else await sendPieces(response, text);
}
