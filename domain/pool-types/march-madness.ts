import type { PoolType } from './pool-type.ts';

export const marchMadness: PoolType = {
  name: 'March Madness Bracket',
  family: 'Bracket Pool',
  summary:
    'Fill in all 63 games before the tournament starts. Each round is worth double the last.',
  mechanic: 'bracket',
  format: 'ncaa',
  postseasonOf: 'mens-college-basketball',
  tournament: 'ncaa',
  gameWeek: 'Tournament',
  tiebreaker: 'Total points in the championship game',
};
