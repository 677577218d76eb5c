import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import { errorCode } from '../database/errors.ts';

/**
 * Asks for each piece only as the client takes the last. A failure breaks the connection, so that
 * half a file is never taken for the whole.
 */
export async function sendPieces(response: Response, pieces: AsyncIterable<string>) {
  try {
    await pipeline(pieces, response);
  } catch (error) {
    const clientLeft = errorCode(error) === 'ERR_STREAM_PREMATURE_CLOSE';
    if (!clientLeft) throw error;
  }
}
