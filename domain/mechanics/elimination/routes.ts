import { z } from 'zod';
import { id, isoTime, nextCursor, ownId, pageQuery, whichEntry } from '../../protocol/fields.ts';
import { namedEntry } from '../../protocol/pool-views.ts';
import { poolParams, purchaseOrder } from '../../protocol/pools.ts';
import type { RouteTable } from '../../protocol/route.ts';
import { pickBase, savedSheet } from '../../protocol/sheets.ts';
import { teamPickInput } from './sheet.ts';
import { TEAM_RESULTS } from './weeks.ts';

const savedPick = savedSheet.extend({ pick: pickBase.loose() });

const rebuyStatus = z.object({
  canRebuy: z.boolean(),
  entryFee: z.int(),
  deadline: z.string().describe('The last week in which an elimination can be bought back'),
  closesAt: isoTime.nullable().describe('When the offer ends, at the latest'),
  takesBack: z.boolean().describe('True for a refunded rebuy, which keeps the picks made since'),
  outAgainIn: z.int().nullable().describe('The week in which those picks would put you out'),
  reason: z.string().nullable(),
});

export const eliminationRoutes = {
  'POST /api/pools/:id/picks': {
    summary: 'Pick a Survivor team for one week',
    access: 'user',
    params: poolParams,
    query: whichEntry,
    body: teamPickInput.extend({ userId: ownId, pickType: z.literal('team').optional() }),
    response: savedPick,
  },
  'PUT /api/pools/:id/picks/:pickId': {
    summary: 'Change a Survivor pick',
    access: 'user',
    params: poolParams.extend({ pickId: id }),
    body: teamPickInput.omit({ week: true }).extend({ userId: ownId }),
    response: savedPick,
  },
  'GET /api/pools/:id/weekly-results': {
    summary: 'The Survivor picks that I may see, a page of entrants at a time. For members',
    access: 'user',
    params: poolParams,
    query: pageQuery,
    costly: true,
    response: z.object({
      results: z.array(
        z.object({
          week: z.string(),
          entryId: z.string(),
          userId: z.string(),
          pick: z.string(),
          automatic: pickBase.shape.automatic,
          result: z.enum([...TEAM_RESULTS, 'pending']),
        }),
      ),
      participants: z.array(
        namedEntry.extend({
          eliminated: z.boolean(),
          eliminatedWeek: z.int().nullable(),
          rebuyWeek: z.int().nullable(),
          spareLivesLost: z
            .array(z.int())
            .describe('The weeks that cost a life other than the last'),
        }),
      ),
      nextCursor,
    }),
  },
  'GET /api/pools/:id/eliminations': {
    summary: 'Who is in and who is out, in leaderboard order',
    access: 'anyone',
    params: poolParams,
    query: pageQuery,
    response: z.object({
      eliminations: z.array(
        z.object({
          entryId: z.string(),
          userId: z.string(),
          eliminated: z.boolean(),
          score: z.number(),
        }),
      ),
      nextCursor,
    }),
  },
  'GET /api/pools/:id/rebuy-status/:userId': {
    summary: 'Whether I can buy back in',
    access: 'user',
    params: poolParams.extend({ userId: id }),
    query: whichEntry,
    response: rebuyStatus,
  },
  'POST /api/pools/:id/rebuy': {
    summary: 'Buy back in, from the balance. Repeating it charges nothing',
    access: 'user',
    params: poolParams,
    query: whichEntry,
    body: purchaseOrder,
    response: z.object({ message: z.string() }),
  },
  'GET /api/pools/:id/split': {
    summary: 'Whether the survivors could split the pot now, and who has agreed. For members',
    access: 'user',
    params: poolParams,
    costly: true,
    response: z.object({
      reason: z.string().nullable().describe('Why they cannot, if they cannot'),
      survivors: z
        .array(z.object({ userId: z.string(), username: z.string(), agreed: z.boolean() }))
        .describe('Each person is listed once, and agrees for all their entries'),
    }),
  },
  'PUT /api/pools/:id/split': {
    summary: 'Agree to end the pool with the last complete week, or take that back',
    access: 'user',
    params: poolParams,
    body: z.object({ agree: z.boolean() }),
    response: z.object({ split: z.boolean().describe('True if that made it unanimous') }),
  },
} as const satisfies RouteTable;
