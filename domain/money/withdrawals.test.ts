import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_AMOUNT_SATS } from './sats.ts';
import { feeCapFor, mostWithdrawable } from './withdrawals.ts';

it('caps the routing fee at 1%, rounded up, and never below 10 sats', () => {
  expect([1, 1000, 1001, 1100].map(feeCapFor)).toEqual([10, 10, 11, 11]);
});

it('offers the largest amount that leaves room for its fee cap', () => {
  const cost = (sats) => sats + feeCapFor(sats);
  const balances = fc.oneof(
    fc.integer({ min: 10, max: 2000 }),
    fc.integer({ min: 10, max: MAX_AMOUNT_SATS }),
  );
  fc.assert(
    fc.property(balances, (balance) => {
      const most = mostWithdrawable(balance);
      expect(cost(most)).toBeLessThanOrEqual(balance);
      expect(cost(most + 1)).toBeGreaterThan(balance);
    }),
    { seed: 21 },
  );
});
