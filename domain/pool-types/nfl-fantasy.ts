import type { PoolType } from './pool-type.ts';

export const nflFantasy: PoolType = {
  name: 'NFL Fantasy',
  family: 'Fantasy Pool',
  summary: 'Set a lineup of eight each week, with no draft. Their real statistics are your points.',
  mechanic: 'lineup',
  league: 'nfl',
  usesBoxScores: true,
};
