import type { PoolType } from './pool-type.ts';

export const nflPickem: PoolType = {
  name: "NFL Pick 'Em",
  summary: 'Pick the winner of every game. Each right pick is a point.',
  mechanic: 'winner-pick',
  sport: 'NFL Pick Em',
  league: 'nfl',
  needsGames: true,
  offersTiebreaker: true,
};
