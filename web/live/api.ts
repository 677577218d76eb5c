import type { z } from 'zod';
import { Problem } from '#domain/problem.ts';
import { isChange, splitRouteKey } from '#domain/protocol/route.ts';
import type { Routes } from '#domain/protocol/routes.ts';
import { sendChange } from './send-change.ts';
import { sendOnce, type Outgoing } from './send-once.ts';

type Key = keyof Routes;

type Arguments<R> = (R extends { params: infer S } ? { params: z.input<S> } : unknown) &
  (R extends { query: infer S }
    ? { query?: Partial<Record<keyof z.input<S>, string | number | undefined>> }
    : unknown) &
  (R extends { body: infer S } ? { body: z.input<S> } : unknown) &
  (R extends { upload: true } ? { file: Blob } : unknown) &
  Sending;

interface Sending {
  /** A caller gives this if it decides for itself when a request is the same one again. */
  idempotencyKey?: string;
  /** With this, the request is sent once and with no key, and the caller does its own retrying. */
  onceWithinMs?: number;
}

export type Reply<K extends Key> = z.output<Routes[K]['response']>;

interface Parts extends Sending {
  params?: Record<string, string>;
  query?: Record<string, string | number | undefined>;
  body?: unknown;
  file?: Blob;
}

function urlOf(path: string, { params = {}, query = {} }: Parts) {
  const search = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  const filled = path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ''),
  );
  return search.length > 0 ? `${filled}?${new URLSearchParams(search).toString()}` : filled;
}

/** This is for a route that the browser follows by itself, such as a download. */
export const linkTo = <K extends Key>(key: K, parts: Arguments<Routes[K]>) =>
  urlOf(splitRouteKey(key).path, parts as Parts);

/** A refusal is thrown as the server's `Problem`. */
export function api<K extends Key>(key: K, given?: Arguments<Routes[K]>): Promise<Reply<K>> {
  const { method, path } = splitRouteKey(key);
  const parts = (given ?? {}) as Parts;
  const body = parts.file ?? (parts.body === undefined ? undefined : JSON.stringify(parts.body));
  const request: Outgoing = { method, url: urlOf(path, parts), body };
  const answer =
    isChange(key) && !parts.onceWithinMs
      ? sendChange(request, parts.idempotencyKey)
      : sendOnce(request, { timeoutMs: parts.onceWithinMs });
  return answer as Promise<Reply<K>>;
}

/** A `Problem` holds the server's own sentence, or says that a change got no answer. */
export const messageOf = (error: unknown, fallback: string) =>
  error instanceof Problem ? error.message : fallback;
