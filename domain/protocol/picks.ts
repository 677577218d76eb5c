import { z } from 'zod';
import { MECHANICS } from '../mechanics/registry.ts';
import { id, nextCursor, pageQuery, week } from './fields.ts';
import { poolParams } from './pools.ts';
import type { RouteTable } from './route.ts';
import { savedSheet, sharedPick, sheetView } from './sheets.ts';

const saveSheet = {
  summary: 'Save picks. What is open is saved, and what is locked is named',
  access: 'user',
  params: poolParams,
  body: z.looseObject({}),
  bodyByMechanic: Object.values(MECHANICS).map((mechanic) => mechanic.sheetInput),
  response: savedSheet,
} as const;

const ownSheet = {
  summary: 'My picks',
  access: 'user',
  params: poolParams.extend({ userId: id }),
  response: sheetView,
} as const;

export const gridQuery = pageQuery.extend({
  week: week.optional(),
  entryId: id.optional().describe('Only this entrant'),
});

export const pickGrid = z.object({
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
  response: pickGrid,
} as const;

const progressView = z.object({
  entryId: z.string(),
  userId: z.string(),
  username: z.string(),
  made: z.int(),
  wanted: z.int(),
});

export const pickRoutes = {
  'GET /api/pools/:id/sheet': { ...ownSheet, params: poolParams },
  'PUT /api/pools/:id/sheet': saveSheet,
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
    summary: 'How many picks each entrant has made. For the creator and administrators',
    access: 'user',
    params: poolParams,
    query: gridQuery,
    response: z.object({ progress: z.array(progressView), nextCursor }),
  },
  'GET /api/pools/:id/weekly-picks/:week': {
    ...everyonesPicks,
    params: poolParams.extend({ week }),
    query: pageQuery,
  },
} as const satisfies RouteTable;
