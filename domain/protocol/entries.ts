import { z } from 'zod';
import { MAX_TEAM_NAME } from '../pools/entries.ts';
import { blankable, id, label, nextCursor, pageQuery, whichEntry } from './fields.ts';
import { quantity, square, squares } from './payments.ts';
import { poolParams, purchaseOrder } from './pools.ts';
import type { RouteTable } from './route.ts';

const teamName = blankable(label(MAX_TEAM_NAME, { optional: true }));
const entryRef = z.object({ id: z.string(), square: z.int().optional() });

const refunded = z.object({ refund: z.int() });

const seasonRow = z.object({
  rank: z.int(),
  userId: z.string(),
  username: z.string(),
  played: z.int(),
  score: z.number(),
  prizes: z.int(),
});

export const entryRoutes = {
  'POST /api/pools/:id/entries': {
    summary: 'Buy one more entry, or several, from the balance. 409 if they cannot all be had',
    access: 'user',
    params: poolParams,
    body: purchaseOrder.extend({
      quantity,
      squares,
      square: square.optional().describe('One square, in place of `squares`'),
      teamName: teamName.describe('For the first of them'),
    }),
    response: z.object({
      entry: entryRef.describe('The first of them'),
      entries: z.array(entryRef),
    }),
  },
  'PUT /api/pools/:id/team-name': {
    summary: 'Name my entry. Empty removes the name',
    access: 'user',
    params: poolParams,
    query: whichEntry,
    body: z.object({ teamName }),
    response: z.object({ teamName: z.string().nullable() }),
  },
  'POST /api/pools/:id/leave': {
    summary: 'Give up one entry for a refund, until the first lock',
    access: 'user',
    params: poolParams,
    query: whichEntry,
    response: refunded,
  },
  'DELETE /api/pools/:id/participants/:entryId': {
    summary: 'Remove an entrant with a refund, until the first lock. For the creator',
    access: 'user',
    params: poolParams.extend({ entryId: id }),
    body: z.object({
      bar: z.boolean().default(true).describe('Whether to stop them joining again'),
    }),
    response: refunded,
  },
  'GET /api/pools/:id/season': {
    summary: 'Totals across a pool and its copies, counting the best entry in each. For members',
    access: 'user',
    params: poolParams,
    query: pageQuery,
    costly: true,
    response: z.object({
      pools: z.array(z.object({ id: z.string(), name: z.string(), week: z.string() })),
      entries: z.array(seasonRow),
      nextCursor,
    }),
  },
} as const satisfies RouteTable;
