import { z } from 'zod';
import { blankable, id, label, nextCursor, pageQuery } from './fields.ts';
import { poolParams } from './pools.ts';
import type { RouteTable } from './route.ts';

const MAX_TEAM_NAME = 40;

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
  'PUT /api/pools/:id/team-name': {
    summary: 'Name my entry. Empty removes the name',
    access: 'user',
    params: poolParams,
    body: z.object({ teamName: blankable(label(MAX_TEAM_NAME, { optional: true })) }),
    response: z.object({ teamName: z.string().nullable() }),
  },
  'POST /api/pools/:id/leave': {
    summary: 'Give up my seat for a refund, until the first lock',
    access: 'user',
    params: poolParams,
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
    summary: 'Totals across a pool and its copies. For members',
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
