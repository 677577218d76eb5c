import type { PoolType } from './pool-type.ts';

export const mlbPlayoffPoints: PoolType = {
  name: 'MLB Playoff Points Challenge',
  summary: 'Pick the winner and the length of every playoff series, round by round.',
  mechanic: 'series-prediction',
  sport: 'MLB Playoff Points Challenge',
  postseasonOf: 'mlb',
  gameWeek: 'Postseason',
};
