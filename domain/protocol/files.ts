import { z } from 'zod';
import { findZone } from '../files/schedule/zones.ts';
import { POOL_TYPE_IDS } from '../pool-types/registry.ts';
import { blankable, isoTime, label, week } from './fields.ts';
import { poolParams } from './pools.ts';
import type { RouteTable } from './route.ts';

export const rowProblems = z
  .array(z.object({ row: z.int(), message: z.string() }))
  .describe('The rows that were left out, and why');

const timeZone = label(64).refine((name) => findZone(name) !== undefined, {
  error: 'The time zone must be a name such as Europe/London or UTC',
});

const scheduleAnswers = z.object({
  timeZone: blankable(timeZone).describe('For times whose zone the file does not state'),
  dateOrder: blankable(z.enum(['day-first', 'month-first'])).describe('For 03/04/2027'),
  clock: blankable(z.enum(['24-hour', 'pm'])).describe('For a kickoff such as 4:25'),
  scoreOrder: blankable(z.enum(['home-first', 'away-first'])).describe('For a score in one cell'),
  league: blankable(z.enum(['nfl', 'nba', 'mlb', 'soccer', 'other'])).describe(
    'Whose teams these are, for a code such as CLE',
  ),
});

export type ScheduleAnswers = z.output<typeof scheduleAnswers>;

const scheduleQuestion = z.object({
  name: scheduleAnswers.keyof().describe('The query parameter that answers it'),
  message: z.string(),
  options: z.array(z.object({ value: z.string(), label: z.string() })),
});

export type ScheduleQuestion = z.output<typeof scheduleQuestion>;

export const fileGame = z.object({
  row: z.int().describe("A table's row, a calendar's line, or a place in a JSON list"),
  gameId: z.string().describe('Stays the same when the kickoff moves'),
  week: z.string(),
  weekStated: z.boolean().describe('False when weeks were counted from the dates'),
  homeTeam: z.string(),
  awayTeam: z.string(),
  gameTime: isoTime,
  timeConfirmed: z.boolean().describe('False when the file has no time, and noon stands in'),
  status: z.enum(['scheduled', 'final', 'postponed', 'cancelled']),
  homeScore: z.int().nullable(),
  awayScore: z.int().nullable(),
});

export type FileGame = z.output<typeof fileGame>;

const schedulePreview = z.object({
  games: z.array(fileGame),
  problems: z.array(
    z.object({
      row: z.int(),
      message: z.string(),
      kept: z.boolean().describe("Whether the row's game is among the games all the same"),
    }),
  ),
  questions: z
    .array(scheduleQuestion)
    .describe('What the file leaves open. Until there are none, the games are provisional'),
});

export type SchedulePreview = z.output<typeof schedulePreview>;

export const fileRoutes = {
  'POST /api/schedules/preview': {
    summary: 'Read games and scores from a table, JSON or a calendar. Nothing is saved',
    access: 'user',
    upload: true,
    query: scheduleAnswers.extend({
      poolType: blankable(z.enum(POOL_TYPE_IDS)).describe('Stands in for `league`'),
    }),
    response: schedulePreview,
  },
  'POST /api/setups/preview': {
    summary: "Read a field of teams from a file, for a pool's setup. Nothing is saved",
    access: 'user',
    upload: true,
    query: z.object({ poolType: z.enum(POOL_TYPE_IDS) }),
    response: z.object({ teams: z.array(z.looseObject({})), problems: rowProblems }),
  },
  'POST /api/pools/:id/results/preview': {
    summary:
      'Read records or statistics from a file, as a body for the results route. Nothing is saved',
    access: 'user',
    upload: true,
    params: poolParams,
    query: z.object({ week: week.optional() }),
    response: z.object({ results: z.looseObject({}), problems: rowProblems }),
  },
} as const satisfies RouteTable;
