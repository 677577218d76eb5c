import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import { textAnswer } from '#domain/protocol/fields.ts';
import { errorCode } from '../database/errors.ts';
import { DOWNLOAD_MS } from './send-read.ts';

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
