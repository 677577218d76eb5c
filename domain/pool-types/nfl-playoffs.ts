import type { PoolType } from './pool-type.ts';

export const nflPlayoffs: PoolType = {
  name: "NFL Playoff Pick 'Em",
  summary: 'Pick the winner of every playoff game, round by round, up to the Super Bowl.',
  mechanic: 'winner-pick',
  league: 'nfl',
  postseasonOf: 'nfl',
  tournament: 'nfl',
  gameWeek: 'Playoffs',
  offersTiebreaker: true,
  rounds: [
    { name: 'Wild Card', multiplier: 1, games: 6 },
    { name: 'Divisional', multiplier: 2, games: 4 },
    { name: 'Conference Championships', multiplier: 3, games: 2 },
    { name: 'Super Bowl', multiplier: 5, games: 1 },
  ],
};
