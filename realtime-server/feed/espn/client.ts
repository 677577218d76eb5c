import { z } from 'zod';

const PATIENCE_MS = 10_000;
const MAX_BYTES = 30 * 1024 * 1024;

/** Its message is fit to show to the administrator. */
export class FeedError extends Error {}

/** A reply came, and it is not what the site knows how to read. Trying again is unlikely to help. */
export class NotUnderstood extends FeedError {}

export function understand<Schema extends z.ZodType>(schema: Schema, reply: unknown) {
  const result = schema.safeParse(reply);
  if (result.success) return result.data;
  const at = z.core.toDotPath(result.error.issues[0]?.path ?? []).slice(0, 100);
  throw new NotUnderstood(`its reply was not understood${at && `, at ${at}`}`);
}

async function readBody({ body }: Response) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new NotUnderstood('its reply was over 30 MB');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

export async function fetchFeed(origin: string, path: string, signal: AbortSignal) {
  try {
    const response = await fetch(`${origin}/apis/site/v2/sports/${path}`, {
      // The service refuses a request with no agent, or with a browser's.
      headers: { 'user-agent': 'Stackwins', accept: 'application/json' },
      redirect: 'error',
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
    });
    const text = await readBody(response);
    if (!response.ok) throw new FeedError(`it answered with status ${response.status}`);
    return JSON.parse(text) as unknown;
  } catch (error) {
    if (error instanceof FeedError) throw error;
    if (error instanceof SyntaxError) throw new NotUnderstood('its reply was not JSON');
    throw new FeedError('it did not answer');
  }
}
