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

const firstIn = z
  .int()
  .describe('How many of the outcomes it finishes first in, alone or tied on points');

const whatIfView = z.object({
  outcomes: z.int().describe('How many outcomes have the supposed winners'),
  contenders: z.int().describe('How many entries can still finish first, whoever wins'),
  entries: z
    .array(namedEntry.extend({ rank: z.int(), score: z.number(), firstIn }))
    .describe('The ten with the most ways, or with winners supposed the top ten, and `entryId`'),
  games: z
    .array(
      z.object({
        key: z.string(),
        name: z.string(),
        sides: z.array(
          z.object({
            side: z.string(),
            winner: z.string(),
            supposed: z.boolean(),
            firstIn: firstIn.nullable().describe('For `entryId`, if this side wins'),
          }),
        ),
      }),
    )
    .describe('The undecided games whose two sides are known'),
});
export type WhatIfView = z.output<typeof whatIfView>;

const weekRecap = z.object({
  week: z.string(),
  winner: namedEntry.extend({ score: z.number() }).nullable().describe('Null if nobody scored'),
  leaders: z.int().describe("How many share the week's first place"),
  upset: z.object({ game: z.string(), winner: z.string(), picks: z.int(), of: z.int() }).nullable(),
});
export type WeekRecap = z.output<typeof weekRecap>;

const ownWeek = namedEntry.extend({
  score: z.number(),
  weekRank: z.int(),
  rank: z.int().describe("In the season's table, after this week"),
  movement: z.int().nullable().describe('Places gained on the week before, or null in the first'),
});
export type OwnWeek = z.output<typeof ownWeek>;

const teamForm = z.object({
  team: z.string(),
  results: z.string().describe('W, L or D for each of its games, with the latest last'),
});

const weekQuery = tableQuery.pick({ week: true });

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
  'GET /api/pools/:id/scenarios': {
    summary: 'In how many outcomes each entry finishes first. 409 until that can be shown',
    access: 'anyone',
    params: poolParams,
    query: weekQuery,
    response: z.object({
      outcomes: z.int(),
      entries: z.array(z.object({ entryId: z.string(), firstIn })),
    }),
  },
  'GET /api/pools/:id/what-if': {
    summary: 'The table if some games were won as supposed, and what an entry needs. For members',
    access: 'user',
    params: poolParams,
    query: weekQuery.extend({
      winners: z.string().max(1000).optional().describe('Pairs of `key:side`, between commas'),
      entryId: z.guid().optional(),
    }),
    response: z.object({ whatIf: whatIfView.nullable().describe('Null until it can be shown') }),
  },
  'GET /api/pools/:id/recap': {
    summary: 'How a finished week went, by default the latest. For members',
    access: 'user',
    params: poolParams,
    query: weekQuery,
    response: z.object({ recap: weekRecap.nullable(), mine: z.array(ownWeek) }),
  },
  'GET /api/pools/:id/team-form': {
    summary: "The results that the site has for this pool's teams, in their present season",
    access: 'anyone',
    params: poolParams,
    response: z.object({ teams: z.array(teamForm) }),
  },
  'GET /api/pools/:id/rank-history': {
    summary: 'The rank after each week that has a result, for the five leaders and for me',
    access: 'anyone',
    params: poolParams,
    response: z.object({ weeks: z.array(z.string()), lines: z.array(rankLine) }),
  },
} as const satisfies RouteTable;
