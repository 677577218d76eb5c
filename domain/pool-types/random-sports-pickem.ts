import type { PoolType } from './pool-type.ts';

export const randomSportsPickem: PoolType = {
  name: "Random Sports Pick 'Em",
  summary: 'Pick a winner or a draw in games from any sport. Each right pick is a point.',
  mechanic: 'winner-pick',
  sport: 'Random Sports Pick Em',
  needsGames: true,
  offersTiebreaker: true,
  offersDraws: true,
};
