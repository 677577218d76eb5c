import type { z } from 'zod';
import { readUpTo } from '#server/platform/outbound.ts';

const PATIENCE_MS = 10_000;
const MAX_BYTES = 30 * 1024 * 1024;

/** Its message is fit to show to the administrator. */
export class FeedError extends Error {}

/** A reply came that the site cannot read, so trying again is unlikely to help. */
export class UnreadableReply extends FeedError {}

export function parseReply<Schema extends z.ZodType>(schema: Schema, reply: unknown) {
  const result = schema.safeParse(reply);
  if (result.success) return result.data;
  throw new UnreadableReply('its reply was not understood');
}

export async function fetchFeed(origin: string, path: string, signal: AbortSignal) {
  try {
    const response = await fetch(`${origin}/apis/site/v2/sports/${path}`, {
      // The service refuses a request with no agent, or with a browser's.
      headers: { 'user-agent': 'Stackwins', accept: 'application/json' },
      redirect: 'error',
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
    });
    const text = response.body ? await readUpTo(response.body, MAX_BYTES) : '';
    if (text === undefined) throw new UnreadableReply('its reply was over 30 MB');
    if (!response.ok) throw new FeedError(`it answered with status ${response.status}`);
    return JSON.parse(text) as unknown;
  } catch (error) {
    if (error instanceof FeedError) throw error;
    if (error instanceof SyntaxError) throw new UnreadableReply('its reply was not JSON');
    throw new FeedError('it did not answer');
  }
}
