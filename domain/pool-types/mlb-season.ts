import type { PoolType } from './pool-type.ts';

export const mlbSeason: PoolType = {
  name: 'MLB Season Challenge',
  family: 'Season Pool',
  summary: 'Pick over or under on the wins of all 30 clubs. Five best bets count double.',
  mechanic: 'team-wins',
  format: 'over-under',
  league: 'mlb',
  gameWeek: 'Season',
};
