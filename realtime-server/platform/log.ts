import { pino, type Logger } from 'pino';
import type { Settings } from './settings.ts';

export type { Logger };

/** A database error repeats its statement and the row at fault, which may hold a secret. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { message: String(error) };
  const fromDatabase = 'severity' in error;
  const message = fromDatabase ? error.message.split(' - ').find(isNotSql) : error.message;
  const frames = error.stack?.split('\n').filter((line) => /^\s+at /.test(line));
  const code = 'code' in error ? error.code : undefined;
  return { type: error.name, message, code, stack: frames?.join('\n') };
}

const isNotSql = (part: string) => !/^\s*(select|insert|update|delete|with)\b|'/i.test(part);

export const createLog = ({ logLevel }: Settings): Logger =>
  pino({ level: logLevel, base: undefined, serializers: { err: describeError } });
