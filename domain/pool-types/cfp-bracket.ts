import type { PoolType } from './pool-type.ts';

export const cfpBracket: PoolType = {
  name: 'College Football Playoff Bracket',
  family: 'Bracket Pool',
  summary: 'Fill in all 11 games of the 12-team playoff before the first kickoff.',
  mechanic: 'bracket',
  format: 'cfp',
  postseasonOf: 'college-football',
  tournament: 'cfp',
  gameWeek: 'Playoff',
  tiebreaker: 'Total points in the championship game',
};
