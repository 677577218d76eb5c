// This file imports only types, because the browser's first screen loads it.
import type { z } from 'zod';

/** Access says who may call at all. Rights over one pool are checked by the route's command. */
export type Access = 'anyone' | 'user' | 'admin';

export interface Route {
  summary: string;
  access: Access;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodObject;
  /** The pool's mechanic validates the body further, as one of these shapes. */
  bodyByMechanic?: z.ZodObject[];
  /** The body holds lists, so it may be up to 1 MB. */
  longBody?: true;
  /** The body is a file, of any content type, in place of JSON. */
  upload?: true;
  response: z.ZodObject;
  /** Success is text of this type, such as `text/csv`, and `response` is `textAnswer`. */
  contentType?: string;
  /** The read's work grows with a pool, however short its page, so it waits its turn. */
  costly?: true;
  /** Lightning wallets call it, and expect a refusal as HTTP 200 with `status` and `reason`. */
  forWallets?: boolean;
  /** The answer holds a secret, so a repeat under the same `Idempotency-Key` cannot be given it. */
  secretAnswer?: true;
  /** It ends the caller's session, though a repeat under the same key is still answered. */
  endsSession?: true;
  /** Its handler keeps each `Idempotency-Key` itself, with what was made and for good. */
  keepsOwnKeys?: true;
  /** Its handler writes the line in the administrators' log, which otherwise gets the summary. */
  logsItself?: true;
}

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** Routes are keyed by method and Express path, as in `GET /api/pools/:id`. */
export type RouteTable = Record<`${Method} /${string}`, Route>;

export function splitRouteKey(key: string) {
  const [method, path] = key.split(' ') as [Method, string];
  return { method, path };
}

/** Previews, effects and the feed's schedules are asked for by POST, but change nothing. */
export const isChange = (key: string) => !/^GET |\/(?:preview|effect|feed)$/.test(key);
