import { EARLY_PERIODS } from '#domain/fixtures/fixture.ts';
import { z } from 'zod';
import { COMPETITION_IDS } from '../fixtures/competitions.ts';
import { periodScore } from '../mechanics/squares/index.ts';
import { gameScore } from '../pools/game-results.ts';
import { poolEffect, countAndFirstOf } from './effects.ts';
import { id, instant, isoTime } from './fields.ts';
import { MAX_GAMES } from './pool-input.ts';
import { gameView } from './pool-views.ts';
import type { RouteTable } from './route.ts';

export const PREVIEWED_POOLS = 200;

const source = z.enum(['administrator', 'feed']).nullable();

const periodScores = z.partialRecord(z.enum(EARLY_PERIODS), periodScore);

const fixtureView = gameView
  .pick({
    id: true,
    homeTeam: true,
    awayTeam: true,
    title: true,
    neutralSite: true,
    homeFirst: true,
    gameTime: true,
    timeConfirmed: true,
    status: true,
    outcome: true,
    homeScore: true,
    awayScore: true,
  })
  .extend({
    league: z.enum(COMPETITION_IDS),
    season: z.int(),
    week: z.string().nullable(),
    resultSource: source,
    timeSource: source,
    pools: z.int().describe('How many pools that have not ended play it'),
    periodScores: periodScores.nullable().describe('Null unless a squares pool plays it'),
  })
  .meta({ id: 'Fixture' });

export type FixtureView = z.output<typeof fixtureView>;

const result = z.union(
  [
    z.object({ homeScore: gameScore, awayScore: gameScore }),
    z.enum(['void', 'postponed', 'pending']),
  ],
  'A result is both scores, from 0 to 999, or void, postponed or pending',
);

export const fixtureEntry = z.object({
  id,
  result: result.optional().describe('For soccer, the score after 90 minutes'),
  gameTime: instant().optional().describe('A new kickoff'),
  periodScores: periodScores.optional().describe('All the running scores so far, for squares'),
  followFeed: z.literal(true).optional().describe('Lets the feed change it again'),
  replaces: z
    .object({
      result: result.optional(),
      gameTime: instant().optional(),
      periodScores: periodScores.optional(),
    })
    .optional()
    .describe('What you saw there. If someone has since entered something else, the answer is 409'),
});

export type FixtureEntry = z.output<typeof fixtureEntry>;

const entries = z.object({ fixtures: z.array(fixtureEntry).min(1).max(MAX_GAMES) });

const changed = z.int().describe('How many fixtures were new in some way');
const pools = z.int().describe('How many pools that reaches');
const alreadyPaid = countAndFirstOf(
  z.object({ id: z.string(), name: z.string(), paidOn: z.array(z.string()) }),
).describe('The pools that were paid on other results. They do not change');

export const sharedResultsSent = z.object({ changed, pools, alreadyPaid });

export const sharedResultsPreview = sharedResultsSent.extend({
  effects: z.array(poolEffect).describe(`For the ${PREVIEWED_POOLS} largest pots`),
});

export const fixtureRoutes = {
  'GET /api/admin/fixtures': {
    summary: 'The real fixtures that pools are playing, by kickoff, and the state of the feed',
    access: 'admin',
    response: z.object({
      fixtures: z.array(fixtureView),
      feed: z.object({ lastRead: isoTime.nullable(), problems: z.array(z.string()) }),
    }),
  },
  'POST /api/admin/fixtures/preview': {
    summary: 'What these results would do to each pool. Nothing is saved',
    access: 'admin',
    body: entries,
    longBody: true,
    response: sharedResultsPreview,
  },
  'POST /api/admin/fixtures': {
    summary: 'Enter results or move kickoffs, once, for every pool that plays those fixtures',
    access: 'admin',
    body: entries,
    longBody: true,
    response: sharedResultsSent,
  },
} as const satisfies RouteTable;
