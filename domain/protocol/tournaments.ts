import { z } from 'zod';
import { bracketResultsInput } from '../mechanics/bracket/calls.ts';
import { instant, isoTime, label } from './fields.ts';
import { sharedResultsPreview, sharedResultsSent } from './fixtures.ts';
import { tournamentKey } from './pool-input.ts';
import type { RouteTable } from './route.ts';
import { feedScheduleInput } from './schedules.ts';
import { tiebreakerNumber } from './sheets.ts';

const call = z.object({ team: z.string(), games: z.int().nullable() });
const team = z.object({ region: z.string(), seed: z.int(), team: z.string() });

const tournamentView = z
  .object({
    key: z.string(),
    name: z.string(),
    version: z.int().describe('Rises with each change. It is 0 until the field is entered'),
    teams: z.array(team),
    pickDeadline: isoTime.nullable(),
    results: z.record(z.string(), call).describe('By game, as in a bracket pool'),
    tiebreakerAnswer: z.int().nullable().describe('The total points of the last game'),
    matchups: z
      .array(
        z.object({
          id: z.string(),
          week: z.string().describe('Its round'),
          homeTeam: z.string(),
          awayTeam: z.string(),
          neutralSite: z.boolean(),
          gameTime: isoTime.nullable().describe('Null until it is a real fixture'),
        }),
      )
      .describe('The games whose teams are known'),
  })
  .meta({ id: 'Tournament' });
export type TournamentView = z.output<typeof tournamentView>;

export const tournamentEntry = bracketResultsInput.extend({
  version: z
    .int()
    .min(0)
    .optional()
    .describe('The version that you saw. If that has moved, the answer is 409'),
  setup: z
    .looseObject({})
    .optional()
    .describe('The `teams` and the `pickDeadline`, as for a bracket pool'),
  tiebreakerAnswer: tiebreakerNumber
    .optional()
    .describe('The total points of the last game, unless that is a fixture'),
  kickoffs: z
    .record(label(10), instant())
    .default({})
    .describe(
      'By game, for the NFL. Each becomes a fixture, which is then moved and scored as one',
    ),
});
export type TournamentEntry = z.output<typeof tournamentEntry>;

const entering = {
  access: 'admin',
  params: z.object({ key: tournamentKey }),
  body: tournamentEntry,
} as const;

export const tournamentRoutes = {
  'GET /api/tournaments': {
    summary: 'The tournaments that are on or next, and any that a pool still follows',
    access: 'anyone',
    costly: true,
    response: z.object({ tournaments: z.array(tournamentView) }),
  },
  'POST /api/admin/tournaments/:key/preview': {
    ...entering,
    summary: 'What this change to a tournament would do to each pool. Nothing is saved',
    response: sharedResultsPreview,
  },
  'POST /api/admin/tournaments/:key': {
    ...entering,
    summary:
      "Enter a tournament's field, kickoffs or results, once, for every pool that follows it",
    response: sharedResultsSent,
  },
  'POST /api/admin/tournaments/feed/march': {
    summary: "Read March's teams, regions and seeds from the score feed. Nothing is saved",
    access: 'admin',
    body: z.object({ from: feedScheduleInput.shape.from.describe("The first round's first day") }),
    response: z.object({ teams: z.array(team), pickDeadline: isoTime.nullable() }),
  },
} as const satisfies RouteTable;
