import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sum } from '../collections.ts';
import {
  awardPrizes,
  previewPrizes,
  prizesAsFilled,
  shareInProportion,
  usualSplits,
} from './prizes.ts';

const split = (...places) => places;

it.each([
  ['two level first', 100_000, split(50, 30, 20), [1, 1, 3, 4], [40_000, 40_000, 20_000, 0]],
  [
    'three level second',
    100_000,
    split(50, 30, 20),
    [1, 2, 2, 2],
    [50_000, 16_667, 16_667, 16_666],
  ],
  ['fewer entrants than places', 800, split(50, 30, 20), [1, 2], [500, 300]],
  ['an exact share, which gets no odd sat', 10, split(50, 25, 25), [1, 2, 3], [5, 3, 2]],
  ['more level than there are sats', 2, split(100, 0, 0), [1, 1, 1], [1, 1, 0]],
  ['nobody', 500, split(100, 0, 0), [], []],
])('divides a pot with %s', (_case, pot, distribution, ranks, prizes) => {
  expect(awardPrizes(pot, distribution, ranks)).toEqual(prizes);
});

it('previews no more than a place will be paid', () => {
  expect(previewPrizes(999, split(50, 30, 20))).toEqual([499, 299, 199]);
});

const distributions = fc
  .tuple(fc.integer({ min: 1, max: 100 }), fc.nat(100))
  .map(([first, more]) => {
    const second = Math.min(more, 100 - first);
    return split(first, second, 100 - first - second);
  });

const tables = fc
  .array(fc.nat(5), { minLength: 1, maxLength: 40 })
  .map((scores) => scores.toSorted((a, b) => b - a))
  .map((scores) => scores.map((score) => scores.indexOf(score) + 1));

it('always pays out the pot exactly, and level entrants within a sat of each other', () => {
  const pots = fc.oneof(fc.nat(1000), fc.integer({ min: 0, max: 2_100_000_000_000_000 }));
  fc.assert(
    fc.property(pots, distributions, tables, (pot, distribution, ranks) => {
      const prizes = awardPrizes(pot, distribution, ranks);
      expect(sum(prizes)).toBe(pot);
      for (const [index, rank] of ranks.entries()) {
        expect([0, 1]).toContain(prizes[rank - 1] - prizes[index]);
        if (rank > 3) expect(prizes[index]).toBe(0);
      }
    }),
    { seed: 21, numRuns: 500 },
  );
});

it.each([
  [0, [1000, 600, 400]],
  [1, [2000]],
  [2, [1250, 750]],
  [9, [1000, 600, 400]],
])('shows what the filled places win with %d entrants', (currentParticipants, prizes) => {
  const pot = { seasonPrize: 2000, prizePlaces: split(50, 30, 20) };
  expect(prizesAsFilled({ ...pot, currentParticipants })).toEqual(prizes);
});

it('offers only splits that total 100, whose last place wins more than its fee back', () => {
  for (const { places, fromSeats } of usualSplits(Infinity)) {
    expect(sum(places)).toBe(100);
    if (fromSeats > 0) expect((fromSeats * places.at(-1)) / 100).toBeGreaterThan(1);
  }
  expect([16, 50, 200].map((seats) => usualSplits(seats).length)).toEqual([3, 5, 6]);
});

it('shares out exactly what is left, and gives nobody more than they paid', () => {
  const payments = fc.array(fc.nat(2_000_000), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(payments, fc.nat(100), (paid, percent) => {
      const left = Math.floor((sum(paid) * percent) / 100);
      const shares = shareInProportion(left, paid);
      expect(sum(shares)).toBe(left);
      for (const [at, share] of shares.entries()) {
        expect(share).toBeLessThanOrEqual(paid[at]);
        expect(Math.abs(share - (left * paid[at]) / (sum(paid) || 1))).toBeLessThan(1);
      }
    }),
    { seed: 21, numRuns: 500 },
  );
});
