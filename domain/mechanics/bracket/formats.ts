import type { League } from '../../sports/teams.ts';
import { byFormat } from '../one-sheet/rules.ts';

export interface Round {
  name: string;
  winnerPoints: number;
  /** A series' length scores only with the right winner. A round of single games has none. */
  lengthPoints: number;
}

export interface Format {
  regions: number;
  regionNoun: string;
  /** A region's seeds are listed from top to bottom, so that neighbours meet first. */
  seeds: number[];
  rounds: Round[];
  /** A series can last any of these numbers of games. It is empty where a round is one game. */
  lengths: number[];
  league?: League;
  lastsDays: number;
}

const round = (name: string, winnerPoints: number, lengthPoints = 0) => ({
  name,
  winnerPoints,
  lengthPoints,
});

export const FORMATS: Record<'ncaa' | 'nba', Format> = {
  ncaa: {
    regions: 4,
    regionNoun: 'region',
    seeds: [1, 16, 8, 9, 5, 12, 4, 13, 6, 11, 3, 14, 7, 10, 2, 15],
    rounds: [
      round('Round of 64', 1),
      round('Round of 32', 2),
      round('Sweet 16', 4),
      round('Elite Eight', 8),
      round('Final Four', 16),
      round('Championship', 32),
    ],
    lengths: [],
    lastsDays: 19,
  },
  nba: {
    regions: 2,
    regionNoun: 'conference',
    seeds: [1, 8, 4, 5, 3, 6, 2, 7],
    rounds: [
      round('First Round', 2, 1),
      round('Conference Semifinals', 4, 2),
      round('Conference Finals', 8, 4),
      round('NBA Finals', 16, 8),
    ],
    lengths: [4, 5, 6, 7],
    league: 'nba',
    lastsDays: 65,
  },
};

export const formatOf = byFormat(FORMATS);

export const gamesInRound = ({ rounds }: Format, number: number) => 2 ** (rounds.length - number);

export const perfectScore = (format: Format) =>
  format.rounds.reduce(
    (total, { winnerPoints, lengthPoints }, at) =>
      total + gamesInRound(format, at + 1) * (winnerPoints + lengthPoints),
    0,
  );
