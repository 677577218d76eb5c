import type { Slot } from '../../pools/slots.ts';
import { POINT, type Grade } from '../../pools/standings.ts';
import { weekRange } from '../../pools/weeks.ts';
import { DAY } from '../../time/display.ts';

const WORLD_SERIES = 'World Series';

/** A round's `size` is how many series it has. */
export const ROUNDS = [
  { name: 'Wild Card Round', known: /wild.?card/i, format: 'best-of-3', size: 4, points: [2, 1] },
  { name: 'Division Series', known: /division/i, format: 'best-of-5', size: 4, points: [2, 1] },
  {
    name: 'League Championship Series',
    known: /championship/i,
    format: 'best-of-7',
    size: 2,
    points: [4, 2],
  },
  { name: WORLD_SERIES, known: /world.?series/i, format: 'best-of-7', size: 1, points: [8, 4] },
] as const;

export const SERIES_FORMATS = ['best-of-3', 'best-of-5', 'best-of-7'] as const;
export type SeriesFormat = (typeof SERIES_FORMATS)[number];

export interface Points {
  pointsForWinner: number;
  pointsForGames: number;
}

export interface SeriesResult {
  winnerTeam: string | null;
  actualGames: number | null;
}

export interface Series extends Points, SeriesResult {
  id: string;
  seriesId: string;
  round: string;
  team1: string;
  team2: string;
  seriesFormat: SeriesFormat;
  pickDeadline: Date;
  locksAt: Date;
}

export interface SeriesChoice {
  predictedWinner: string;
  predictedGames: number;
}

export const findRound = (text: string) => ROUNDS.find(({ known }) => known.test(text));

export function standardPoints(round: string): Points {
  const [pointsForWinner, pointsForGames] = findRound(round)?.points ?? [2, 1];
  return { pointsForWinner, pointsForGames };
}

export const roundOrder = (round: string) => ROUNDS.findIndex(({ name }) => name === round);

export const mostGames = (format: SeriesFormat) => Number(format.at(-1));

export const possibleLengths = (format: SeriesFormat) =>
  weekRange(Math.ceil(mostGames(format) / 2), mostGames(format));

export const seriesName = ({ team1, team2 }: Pick<Series, 'team1' | 'team2'>) =>
  `${team1} vs ${team2}`;

/** The length counts only with the right winner. */
export function gradeSeriesPick(choice: SeriesChoice, series: Points & SeriesResult): Grade {
  if (choice.predictedWinner !== series.winnerTeam) return { points: 0, hit: false };
  const hit = choice.predictedGames === series.actualGames;
  return { points: (series.pointsForWinner + (hit ? series.pointsForGames : 0)) * POINT, hit };
}

export const slotOfSeries = (series: Series): Slot => ({
  key: series.id,
  week: series.round,
  locksAt: series.locksAt,
  decided: series.winnerTeam !== null,
  // This allows a game a day, and two days for travel.
  endsAt: new Date(series.locksAt.getTime() + (mostGames(series.seriesFormat) + 2) * DAY),
});

export const postseasonIsOver = (all: readonly Series[]) =>
  all.some(({ round }) => round === WORLD_SERIES) &&
  all.every(({ winnerTeam }) => winnerTeam !== null);
