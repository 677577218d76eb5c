import type { PoolType } from './pool-type.ts';

export const nflBracket: PoolType = {
  name: 'NFL Playoff Bracket',
  family: 'Bracket Pool',
  summary: 'Fill in all 13 playoff games before the first kickoff. The top seeds have byes.',
  mechanic: 'bracket',
  format: 'nfl',
  league: 'nfl',
  postseasonOf: 'nfl',
  tournament: 'nfl',
  gameWeek: 'Playoffs',
  tiebreaker: 'Total points in the Super Bowl',
};
