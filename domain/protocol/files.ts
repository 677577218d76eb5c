import { z } from 'zod';
import { findZone } from '../files/schedule/zones.ts';
import { POOL_TYPE_IDS } from '../pool-types/registry.ts';
import { blankable, isoTime, label } from './fields.ts';
import type { RouteTable } from './route.ts';
import { fileNotes, rowProblem, tableAnswers } from './tables.ts';

const timeZone = label(64).refine((name) => findZone(name) !== undefined, {
  error: 'The time zone must be a name such as Europe/London or UTC',
});

const YEAR_RULE = 'The year must have four digits, such as 2026';
const year = z.string(YEAR_RULE).regex(/^(?:19[7-9]|2[01]\d)\d$/, YEAR_RULE);

const scheduleAnswers = z.object({
  timeZone: blankable(timeZone).describe('For times whose zone the file does not state'),
  dateOrder: blankable(z.enum(['day-first', 'month-first'])).describe('For 03/04/2027'),
  year: blankable(year).describe('Of the first date, where dates have none'),
  clock: blankable(z.enum(['24-hour', 'pm'])).describe('For a kickoff such as 4:25'),
  scoreOrder: blankable(z.enum(['home-first', 'away-first', 'winner-first'])).describe(
    'For a score in one cell',
  ),
  earlyScores: blankable(z.enum(['ignore', 'take'])).describe('For games that have not started'),
  bracketScores: blankable(z.enum(['ignore', 'take'])).describe('For `Rice vs Toledo (7-5)`'),
  league: blankable(z.enum(['nfl', 'nba', 'mlb', 'soccer', 'other'])).describe(
    'Whose teams these are, for a code such as CLE',
  ),
});

export type ScheduleAnswers = z.output<typeof scheduleAnswers>;

export type ScheduleOptions = ScheduleAnswers & { scores?: 'ignore' | null | undefined };

export const fileGame = z.object({
  row: z.int().describe("A table's row, a calendar's line, or a place in a JSON list"),
  gameId: z.string().describe('Stays the same when the kickoff moves'),
  week: z.string(),
  weekStated: z.boolean().describe('False when weeks were counted from the dates'),
  homeTeam: z.string(),
  awayTeam: z.string(),
  gameTime: isoTime,
  title: z.string().optional(),
  neutralSite: z.boolean().optional(),
  homeFirst: z.boolean().optional(),
  timeConfirmed: z.boolean().describe('False when the file has no time, and noon stands in'),
  status: z.enum(['scheduled', 'final', 'postponed', 'cancelled']),
  homeScore: z.int().nullable(),
  awayScore: z.int().nullable(),
});

export type FileGame = z.output<typeof fileGame>;

const schedulePreview = fileNotes.extend({
  games: z.array(fileGame),
  problems: z.array(rowProblem.required()),
});

export type SchedulePreview = z.output<typeof schedulePreview>;

export const fileRoutes = {
  'POST /api/schedules/preview': {
    summary: 'Read games and scores from a table, JSON or a calendar. Nothing is saved',
    access: 'user',
    upload: true,
    query: scheduleAnswers.extend({
      ...tableAnswers.shape,
      scores: blankable(z.literal('ignore')).describe('For a schedule alone: no score is read'),
      poolType: blankable(z.enum(POOL_TYPE_IDS)).describe('Stands in for `league`'),
    }),
    response: schedulePreview,
  },
  'POST /api/setups/preview': {
    summary: "Read a field of teams from a file, for a pool's setup. Nothing is saved",
    access: 'user',
    upload: true,
    query: tableAnswers.extend({ poolType: z.enum(POOL_TYPE_IDS) }),
    response: fileNotes.extend({ teams: z.array(z.looseObject({})) }),
  },
} as const satisfies RouteTable;
