import { z } from 'zod';
import { MECHANICS } from '../mechanics/registry.ts';
import { id, nextCursor, pageQuery, week, whichEntry } from './fields.ts';
import { namedEntry } from './pool-views.ts';
import { poolParams } from './pools.ts';
import type { RouteTable } from './route.ts';
import { savedSheet, saveOptions, sharedPick, sheetView } from './sheets.ts';

const saveSheet = {
  summary: 'Save picks. What is open is saved, and what is locked is named',
  access: 'user',
  params: poolParams,
  query: whichEntry,
  body: saveOptions.loose(),
  longBody: true,
  bodyByMechanic: Object.values(MECHANICS).map((mechanic) => mechanic.sheetInput),
  response: savedSheet,
} as const;

const ownSheet = {
  summary: 'My picks',
  access: 'user',
  params: poolParams.extend({ userId: id }),
  query: whichEntry,
  response: sheetView,
} as const;

export const gridQuery = pageQuery.extend({
  week: week.optional(),
  entryId: id.optional().describe('Only this entrant'),
});

const gridEntrant = namedEntry.extend({
  tiebreakerPick: z.int().nullable(),
  weekTiebreaker: z
    .int()
    .optional()
    .describe('Their guess for the week asked for, once I may see it'),
});

export type GridEntrant = z.output<typeof gridEntrant>;

const pickGrid = z.object({
  entrants: z.array(gridEntrant).describe('Everyone on this page, with or without picks'),
  shownSlots: z.array(z.string()).describe("The slots in which I may see everyone's picks"),
  picks: z.array(sharedPick),
  submitted: z.int().describe('How many picks, on all pages, are on slots that I may see'),
  hidden: z.string().nullable().describe('Why unlocked picks are left out, if they are'),
  nextCursor,
});

const everyonesPicks = {
  summary: "Entrants' picks that I may see, a page of entrants at a time. For members",
  access: 'user',
  params: poolParams,
  query: gridQuery,
  costly: true,
  response: pickGrid,
} as const;

const progressView = namedEntry.extend({
  eliminated: z.boolean(),
  made: z.int(),
  wanted: z.int(),
  toPick: z.int().describe('How many of the missing picks can still be made'),
});

const sideView = z.object({ name: z.string(), picks: z.int(), isCorrect: z.boolean().nullable() });

const splitView = z.object({
  key: z.string().describe("A game's or a series' slot, a Survivor week, or a line of a sheet"),
  name: z.string(),
  week: z.string(),
  sides: z.array(sideView),
});

export type SideView = z.output<typeof sideView>;
export type SplitView = z.output<typeof splitView>;

export const pickRoutes = {
  'GET /api/pools/:id/sheet': { ...ownSheet, params: poolParams },
  'PUT /api/pools/:id/sheet': saveSheet,
  'POST /api/pools/:id/sheet/copy': {
    summary: 'Copy the open picks and guesses of one of my entries onto another',
    access: 'user',
    params: poolParams,
    query: whichEntry,
    body: z.object({ from: id.describe('The entry of mine to copy') }),
    response: savedSheet.extend({
      skipped: z
        .array(z.string())
        .describe('Why each pick that this entry cannot take was left out'),
    }),
  },
  'POST /api/pools/:id/picks/pickem': saveSheet,
  'POST /api/pools/:id/picks/football-madness': saveSheet,
  'POST /api/pools/:id/picks/soccer': saveSheet,
  'POST /api/pools/:id/picks/mlb-playoff': saveSheet,
  'GET /api/pools/:id/picks/:userId': ownSheet,
  'GET /api/pools/:id/picks/football-madness/:userId': ownSheet,
  'GET /api/pools/:id/picks/soccer/:userId': ownSheet,
  'GET /api/pools/:id/picks/mlb-playoff/:userId': ownSheet,
  'GET /api/pools/:id/picks/all': everyonesPicks,
  'GET /api/pools/:id/picks/soccer/all': everyonesPicks,
  'GET /api/pools/:id/picks/football-madness/all': everyonesPicks,
  'GET /api/pools/:id/picks/mlb-playoff/all': everyonesPicks,
  'GET /api/pools/:id/progress': {
    summary:
      'How many picks each entrant has made, those behind first. For the creator and administrators',
    access: 'user',
    params: poolParams,
    query: gridQuery,
    costly: true,
    response: z.object({
      progress: z.array(progressView),
      playing: z.int().describe('How many entrants are not eliminated'),
      behind: z.int().describe('How many of them have picks left to make'),
      nextCursor,
    }),
  },
  'GET /api/pools/:id/splits': {
    summary: 'How the whole pool split on whatever has locked. For members',
    access: 'user',
    params: poolParams,
    query: z.object({ week: week.optional() }),
    costly: true,
    response: z.object({ splits: z.array(splitView) }),
  },
  'GET /api/pools/:id/weekly-picks/:week': {
    ...everyonesPicks,
    params: poolParams.extend({ week }),
    query: pageQuery,
  },
} as const satisfies RouteTable;
