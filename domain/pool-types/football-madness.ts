import type { PoolType } from './pool-type.ts';

export const footballMadness: PoolType = {
  name: 'Football Madness',
  summary: 'Predict each score. The right outcome earns points, and the exact score earns more.',
  mechanic: 'score-prediction',
  sport: 'Football Madness',
  gameWeek: 'All Games',
  needsGames: true,
  offersScoring: true,
};
