import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import { MAX_FILE_BYTES } from '#domain/files/rows.ts';
import { tooLarge, type Problem } from '#domain/problem.ts';
import type { Route } from '#domain/protocol/route.ts';

export interface BodyKind {
  maxBytes: number;
  /** How long it may take to arrive. */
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

/** Room for the longest field that is not a list, a pasted invoice, with every letter escaped. */
const SHORT = jsonOf(64 * 1024, '64 KB');
const LONG = jsonOf(1024 * 1024, '1 MB');

/** The body as it was sent, whatever its content type. */
const FILE: BodyKind = {
  maxBytes: MAX_FILE_BYTES,
  seconds: 120,
  read: promisify(express.raw({ type: () => true, limit: MAX_FILE_BYTES })),
  tooLarge: overLimit('file', '5 MB'),
};

export const LONGEST_BODY_SECONDS = FILE.seconds;

export const bodyKindOf = ({ upload, longBody }: Route) =>
  upload ? FILE : longBody ? LONG : SHORT;
