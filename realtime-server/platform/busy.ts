import { Problem } from '#domain/problem.ts';

/** A refusal that passes with time. Its answer carries `Retry-After`. */
export class TryLater extends Problem {
  constructor(
    status: number,
    code: string,
    message: string,
    readonly retryAfterSeconds: number,
  ) {
    super(status, code, message);
  }
}

const RETRY_SECONDS = 5;

/** The caller has used up their share of something that everyone shares. */
export const tooManyAtOnce = (what: string) =>
  new TryLater(429, 'busy', `Too many ${what} at once. Try again shortly`, RETRY_SECONDS);

/** Others have used it up. */
export const siteBusy = (what: string) =>
  new TryLater(503, 'busy', `The site is busy with ${what}. Try again shortly`, RETRY_SECONDS);
