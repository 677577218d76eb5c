import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { ALLOWANCES } from '#domain/protocol/allowances.ts';
import { TryLater } from '../busy.ts';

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
