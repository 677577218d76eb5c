import { Problem } from '#domain/problem.ts';

/** The answer to this refusal carries `Retry-After`. */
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

/** Refuses a caller who has used up their own share of something. */
export const tooManyAtOnce = (what: string) =>
  new TryLater(429, 'busy', `Too many ${what} at once. Try again shortly`, RETRY_SECONDS);

/** Refuses a caller because others have used something up. */
export const siteBusy = (what: string) =>
  new TryLater(503, 'busy', `The site is busy with ${what}. Try again shortly`, RETRY_SECONDS);
