import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_AMOUNT_SATS } from './sats.ts';
import { explainLimit, feeCapFor, mostWithdrawable } from './withdrawals.ts';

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

it.each([
  [10_100, 5_000_000, 'The most is 10,000 sats, which leaves enough for the routing fee'],
  [10_100, 3000, 'The most is 3,000 sats, which is what the limit for 24 hours still allows'],
  [10_100, 0, 'You have reached the limit on withdrawals for 24 hours'],
  [8, 3000, 'A balance of 8 sats leaves nothing after the 10 sats that are set aside for routing'],
  [0, 0, 'There is nothing to withdraw'],
])('says what limits a balance of %i with %i left today', (balance, leftToday, sentence) => {
  expect(explainLimit(balance, leftToday)).toBe(sentence);
});
