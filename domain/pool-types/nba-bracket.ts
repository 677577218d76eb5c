import type { PoolType } from './pool-type.ts';

export const nbaBracket: PoolType = {
  name: 'NBA Bracket',
  family: 'Bracket Pool',
  summary: 'Pick the winner and the length of all 15 playoff series before the first one starts.',
  mechanic: 'bracket',
  format: 'nba',
  league: 'nba',
  postseasonOf: 'nba',
  tournament: 'nba',
  gameWeek: 'Playoffs',
  tiebreaker: 'Total points in the last game of the Finals',
};
