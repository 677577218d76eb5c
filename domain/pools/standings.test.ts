import { expect, it } from 'vitest';
import { elimination } from '../mechanics/elimination/index.ts';
import { placeContenders } from './standings.ts';

it('shares a Survivor prize whatever the scores, with odd sats by score and then by seat', () => {
  const entrants = [
    { seat: 1, score: 100, eliminatedWeek: null },
    { seat: 2, score: 200, eliminatedWeek: 3 },
    { seat: 3, score: 100, eliminatedWeek: null },
    { seat: 4, score: 300, eliminatedWeek: null },
  ];
  const pot = { prizePool: 1000, prizeDistribution: { first: 100, second: 0, third: 0 } };

  const table = placeContenders(entrants, elimination.rankKey, pot);

  expect(table.map(({ contender, rank, prizeSats }) => [contender.seat, rank, prizeSats])).toEqual([
    [4, 1, 334],
    [1, 1, 333],
    [3, 1, 333],
    [2, 4, 0],
  ]);
});
