import { type Logger, pino } from 'pino';
import { errorCode } from './errors.ts';
import type { Settings } from './settings.ts';

export type { Logger };

const STATEMENT = /^\s*(?:select|insert|update|delete|with)\b/i;
const INVOICE = /\bln(?:bc|tb|url)[a-z0-9]{20,}/gi;

/** A database error reads "statement - reason", then the row at fault. Either may hold a secret. */
function reasonAlone(message: string) {
  const [beforeDetail = ''] = message.split(/\n - (?:detail|hint): /);
  const reason = beforeDetail.split(' - ').at(-1) ?? '';
  return STATEMENT.test(reason) ? undefined : reason.replace(/: ".*|'.*/s, '');
}

export function describeError(error: unknown) {
  const text = error instanceof Error ? error.message : String(error);
  const fromDatabase = STATEMENT.test(text) || (error instanceof Error && 'severity' in error);
  const message = (fromDatabase ? reasonAlone(text) : text)?.replaceAll(INVOICE, '[invoice]');
  if (!(error instanceof Error)) return { message };
  const frames = error.stack?.split('\n').filter((line) => /^\s+at /.test(line));

  return { type: error.name, message, code: errorCode(error), stack: frames?.join('\n') };
}

/** A sign-in's stream is named by its challenge. */
const describeStream = (stream: string) => (stream.startsWith('login:') ? 'login' : stream);

export const createLog = ({ logLevel }: Settings): Logger =>
  pino({
    level: logLevel,
    base: undefined,
    serializers: { err: describeError, stream: describeStream },
  });
