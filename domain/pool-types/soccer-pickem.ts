import type { PoolType } from './pool-type.ts';

export const soccerPickem: PoolType = {
  name: "Soccer Pick 'Em",
  summary: 'Predict each score. The right outcome earns points, and the exact score earns more.',
  mechanic: 'score-prediction',
  sport: 'Soccer Pick Em',
  gameWeek: 'Matchday',
  homeFirst: true,
  hasMatchdays: true,
  needsGames: true,
  offersScoring: true,
  offersTiebreaker: true,
  maxPredictedScore: 20,
  scoreNote: 'The score after 90 minutes counts, never extra time or penalties.',
};
