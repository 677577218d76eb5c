// This file is the program of the child processes that read uploads.
import { constants, setPriority } from 'node:os';
import { Problem } from '#domain/problem.ts';
import { READERS, type Readers, type Upload } from './readers.ts';

export interface Job {
  kind: keyof Readers;
  upload: Upload;
  given: unknown[];
}

export type Outcome = { read: unknown } | { refusal: ConstructorParameters<typeof Problem> };

// On a busy machine, picks come before files.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

export default async function readFile({ kind, upload, given }: Job): Promise<Outcome> {
  const reader = READERS[kind] as (upload: Upload, ...given: unknown[]) => Promise<unknown>;
  try {
    // A buffer arrives as plain bytes.
    return { read: await reader({ ...upload, bytes: Buffer.from(upload.bytes) }, ...given) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { refusal: [error.status, error.code, error.message, error.fields, error.more] };
  }
}
