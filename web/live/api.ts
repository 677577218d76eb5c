import type { z } from 'zod';
import { Problem, type Failure } from '#domain/problem.ts';
import { splitRouteKey } from '#domain/protocol/route.ts';
import type { Routes } from '#domain/protocol/routes.ts';
import { setCurrentUser } from './current-user.ts';

type Key = keyof Routes;

type Arguments<R> = (R extends { params: infer S } ? { params: z.input<S> } : unknown) &
  (R extends { query: infer S }
    ? { query?: Partial<Record<keyof z.input<S>, string | number | undefined>> }
    : unknown) &
  (R extends { body: infer S } ? { body: z.input<S>; headers?: Record<string, string> } : unknown) &
  (R extends { upload: true } ? { file: Blob } : unknown);

export type Reply<K extends Key> = z.output<Routes[K]['response']>;

interface Parts {
  params?: Record<string, string>;
  query?: Record<string, string | number | undefined>;
  body?: unknown;
  file?: Blob;
  headers?: Record<string, string>;
}

const PATIENCE_MS = 30_000;

function urlOf(path: string, { params = {}, query = {} }: Parts) {
  const search = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  const filled = path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ''),
  );
  return search.length > 0 ? `${filled}?${new URLSearchParams(search).toString()}` : filled;
}

/** The address of a route that the browser follows by itself, as for a download. */
export const linkTo = <K extends Key>(key: K, parts: Arguments<Routes[K]>) =>
  urlOf(splitRouteKey(key).path, parts as Parts);

/** Calls a route by its declaration. A refusal is thrown as the server's `Problem`. */
export async function api<K extends Key>(key: K, parts?: Arguments<Routes[K]>): Promise<Reply<K>> {
  const { method, path } = splitRouteKey(key);
  const { body, file, headers } = (parts ?? {}) as Parts;
  const response = await fetch(urlOf(path, (parts ?? {}) as Parts), {
    method,
    credentials: 'include',
    // A deletion may be the last thing that a closing page does.
    keepalive: method === 'DELETE',
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...(file && { body: file }),
    ...(body !== undefined && {
      headers: { 'Content-Type': 'application/json', ...headers },
      body: JSON.stringify(body),
    }),
  });
  if (response.ok) return (await response.json()) as Reply<K>;

  const failure = (await response.json()) as Failure;
  if (failure.code === 'sign_in_required') setCurrentUser(null);
  throw new Problem(response.status, failure.code, failure.message, failure.fields);
}

/** The server's own sentence if it gave one. */
export const messageOf = (error: unknown, fallback: string) =>
  error instanceof Problem ? error.message : fallback;
