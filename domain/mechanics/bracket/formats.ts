import type { PoolType, ScoringRules, TournamentKind } from '../../pool-types/pool-type.ts';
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
  /** This many of each region's best seeds skip the first round. */
  byes?: number;
  /** After the first round, a region's best seed meets the worst that is left. */
  reseeds?: boolean;
  /** A field that is not divided has this one region. */
  onlyRegion?: string;
  /** A right pick of the worse seed also earns the difference between the two seeds. */
  upsetBonus?: boolean;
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

export const FORMATS: Record<TournamentKind, Format> = {
  nfl: {
    regions: 2,
    regionNoun: 'conference',
    seeds: [1, 2, 7, 3, 6, 4, 5],
    byes: 1,
    reseeds: true,
    rounds: [
      round('Wild Card', 1),
      round('Divisional', 2),
      round('Conference Championships', 4),
      round('Super Bowl', 8),
    ],
    lengths: [],
    league: 'nfl',
    lastsDays: 30,
  },
  cfp: {
    regions: 1,
    regionNoun: 'region',
    onlyRegion: 'Playoff',
    seeds: [1, 8, 9, 4, 5, 12, 2, 7, 10, 3, 6, 11],
    byes: 4,
    rounds: [
      round('First Round', 1),
      round('Quarterfinals', 2),
      round('Semifinals', 4),
      round('Championship', 8),
    ],
    lengths: [],
    lastsDays: 38,
  },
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

/** Gives a type's format, with whatever points a pool has chosen for it. */
export function formatOf(type: PoolType, { roundPoints, upsetBonus }: ScoringRules = {}): Format {
  const format = byFormat(FORMATS)(type);
  const chosen = Array.isArray(roundPoints) ? roundPoints : [];
  const rounds = format.rounds.map((usual, at) => ({
    ...usual,
    winnerPoints: chosen[at] ?? usual.winnerPoints,
  }));
  return { ...format, rounds, upsetBonus: Boolean(upsetBonus) };
}

export const gamesInRound = ({ rounds, regions, byes = 0 }: Format, number: number) =>
  2 ** (rounds.length - number) - (number === 1 ? regions * byes : 0);

/** This leaves out any upset bonus, which depends on who wins. */
export const perfectScore = (format: Format) =>
  format.rounds.reduce(
    (total, { winnerPoints, lengthPoints }, at) =>
      total + gamesInRound(format, at + 1) * (winnerPoints + lengthPoints),
    0,
  );
