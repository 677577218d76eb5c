import { Problem, type Failure } from '#domain/problem.ts';
import { currentUserId, setCurrentUser } from './current-user.ts';

export interface Outgoing {
  method: string;
  url: string;
  body: string | Blob | undefined;
}

const TIMEOUT_MS = 30_000;
export const RATE_LIMITED = 429;

/** If this throws anything but a `Problem`, no answer came. */
export async function sendOnce(
  { method, url, body }: Outgoing,
  { key, timeoutMs = TIMEOUT_MS }: { key?: string; timeoutMs?: number | undefined } = {},
): Promise<unknown> {
  const senderId = currentUserId();
  const response = await fetch(url, {
    method,
    body,
    credentials: 'include',
    headers: {
      ...(typeof body === 'string' && { 'Content-Type': 'application/json' }),
      ...(key && { 'Idempotency-Key': key }),
    },
    // A deletion may be the last thing that a closing page does.
    keepalive: method === 'DELETE',
    signal: AbortSignal.timeout(timeoutMs),
  });
  if (response.ok) return response.json();

  const failure = (await response.json()) as Failure;
  // Someone may have logged in while this was on its way.
  const sameUser = senderId === currentUserId();
  if (failure.code === 'sign_in_required' && sameUser) setCurrentUser(null);
  throw new Problem(response.status, failure.code, failure.message, failure.fields, failure);
}

/** A fault of the site's own is not a refusal, since it may have come after the change was made. */
export const isRefusal = (error: unknown): error is Problem =>
  error instanceof Problem &&
  error.code !== 'in_progress' &&
  error.code !== 'no_answer' &&
  error.code !== 'body_too_slow' &&
  (error.status < 500 || error.code === 'lightning_unavailable');
