import type { PoolType } from './pool-type.ts';

export const cfbSeason: PoolType = {
  name: 'CFB Season Challenge',
  summary: 'Pick college games each week and rank them. A right pick earns its rank.',
  mechanic: 'winner-pick',
  competition: 'college-football',
  defaultLastWeek: 14,
  gamesPerWeek: 10,
  breaksTiesByHits: true,
  scoring: { confidence: true },
};
