import type { PoolType } from './pool-type.ts';

export const nbaPoints: PoolType = {
  name: 'NBA Points Challenge',
  family: 'Playoff Pool',
  summary: 'Rank the 16 playoff teams. Each game that a team wins pays the value you gave it.',
  mechanic: 'team-wins',
  format: 'ranked',
  league: 'nba',
  gameWeek: 'Playoffs',
};
