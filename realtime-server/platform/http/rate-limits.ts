import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { TryLater } from '../busy.ts';

/**
 * Signed-in traffic is counted by user. What must be counted by address allows for an office of
 * a thousand people who all arrive at once.
 */
export const ALLOWANCES = {
  userRequests: { points: 1200, duration: 60 },
  visitorRequests: { points: 12_000, duration: 60 },
  registrations: { points: 2000, duration: 3600 },
  /** By address and username together, so that nobody can lock a rival out before a deadline. */
  passwordGuesses: { points: 10, duration: 600 },
  codeGuesses: { points: 10, duration: 600 },
  loginsByAddress: { points: 3000, duration: 600 },
  walletLogins: { points: 3000, duration: 600 },
  seatChanges: { points: 60, duration: 600 },
  invoices: { points: 120, duration: 600 },
  withdrawals: { points: 60, duration: 600 },
  calendarReads: { points: 60, duration: 600 },
  uploads: { points: 120, duration: 600 },
  exports: { points: 30, duration: 600 },
  chatMessages: { points: 20, duration: 60 },
  announcements: { points: 10, duration: 3600 },
  subscriptions: { points: 600, duration: 60 },
};

type Allowance = keyof typeof ALLOWANCES;

const tooManyAttempts = (seconds: number) =>
  new TryLater(429, 'rate_limited', `Too many attempts. Try again in ${seconds} seconds`, seconds);

export class RateLimits {
  private readonly limiters = new Map(
    Object.entries(ALLOWANCES).map(([name, options]) => [name, new RateLimiterMemory(options)]),
  );

  constructor(private readonly enabled: boolean) {}

  async spend(allowance: Allowance, key: string) {
    if (!this.enabled) return;
    try {
      await this.limiters.get(allowance)?.consume(key);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      throw tooManyAttempts(Math.ceil(refusal.msBeforeNext / 1000));
    }
  }

  async forgive(allowance: Allowance, key: string) {
    await this.limiters.get(allowance)?.delete(key);
  }
}
