import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import { MAX_FILE_BYTES } from '#domain/files/rows.ts';
import { invalid, tooLarge } from '#domain/problem.ts';

const readRaw = promisify(express.raw({ type: () => true, limit: MAX_FILE_BYTES }));

/** The body as it was sent, whatever its content type. */
export async function readUpload(request: Request, response: Response): Promise<Buffer> {
  await readRaw(request, response).catch((error: unknown) => {
    const overLimit = error instanceof Error && 'status' in error && error.status === 413;
    throw overLimit ? tooLarge('file', 'The file is over the limit of 5 MB') : error;
  });
  const file: unknown = request.body;
  if (!Buffer.isBuffer(file) || file.length === 0) throw invalid('file', 'The file is empty');
  return file;
}
