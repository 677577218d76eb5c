import { z } from 'zod';
import { nextCursor, pageQuery, week } from './fields.ts';
import { leaderboardView, namedEntry, standingView } from './pool-views.ts';
import { poolParams } from './pools.ts';
import type { RouteTable } from './route.ts';

const liveStanding = standingView
  .extend({ movement: z.int().describe('Places gained on the real table, or lost if negative') })
  .meta({ id: 'LiveStanding' });

export type LiveStanding = z.output<typeof liveStanding>;

export const liveView = z.object({
  version: z.int(),
  scores: z.array(
    z.object({
      id: z.string().describe("The game's row id"),
      homeScore: z.int(),
      awayScore: z.int(),
      detail: z.string(),
      statistics: z
        .record(z.string(), z.record(z.string(), z.int()))
        .optional()
        .describe('By player id, in a fantasy pool'),
    }),
  ),
  entries: z.array(liveStanding).describe('Empty while no game is in progress'),
});

export type LiveView = z.output<typeof liveView>;

const rankLine = namedEntry.extend({ ranks: z.array(z.int()).describe('After each of the weeks') });

export type RankLine = z.output<typeof rankLine>;

const tableQuery = pageQuery.extend({
  week: week.optional().describe("That week's or round's table, in place of the season's"),
});

export const standingRoutes = {
  'GET /api/pools/:id/leaderboard': {
    summary: 'A page of the standings, and my own row',
    access: 'anyone',
    params: poolParams,
    query: tableQuery,
    response: leaderboardView.extend({
      me: standingView.nullable(),
      mine: z.array(standingView).describe('The row of each of my entries. `me` is the first'),
      nextCursor,
    }),
  },
  'GET /api/pools/:id/live': {
    summary: 'Scores in progress, and a page of the standings if those games ended now',
    access: 'anyone',
    params: poolParams,
    query: tableQuery,
    response: liveView.extend({
      me: liveStanding.nullable(),
      mine: z.array(liveStanding),
      nextCursor,
    }),
  },
  'GET /api/pools/:id/rank-history': {
    summary: 'The rank after each week that has a result, for the five leaders and for me',
    access: 'anyone',
    params: poolParams,
    response: z.object({ weeks: z.array(z.string()), lines: z.array(rankLine) }),
  },
} as const satisfies RouteTable;
