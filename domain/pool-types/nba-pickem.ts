import type { PoolType } from './pool-type.ts';

export const nbaPickem: PoolType = {
  name: "NBA Pick 'Em",
  summary: 'Pick the winner of every game. Each right pick is a point.',
  mechanic: 'winner-pick',
  league: 'nba',
  needsGames: true,
  offersTiebreaker: true,
};
