import { z } from 'zod';
import { identityProof } from './accounts.ts';
import { POOL_TYPE_IDS } from '../pool-types/registry.ts';
import { POOL_STATUSES } from '../pools/status.ts';
import { blankable, id, label, nextCursor, ownId, pageQuery } from './fields.ts';
import { statementLine } from './ledger.ts';
import { paymentView } from './payments.ts';
import { poolCreation, poolEdit } from './pool-input.ts';
import { gameView, logLineView, participantView, poolView } from './pool-views.ts';
import type { RouteTable } from './route.ts';

export const poolParams = z.object({ id });
const callerOnly = z.object({ userId: ownId });

export const purchaseOrder = callerOnly.extend({
  amount: blankable(z.int().min(0)).describe('The price that you were shown'),
  ...identityProof.shape,
});

export const poolListQuery = pageQuery.extend({
  status: z.enum(POOL_STATUSES).optional().describe('"active" includes full pools'),
  search: label(100, { optional: true })
    .optional()
    .describe("Words that must each be in the pool's name or its creator's"),
  poolType: z.enum(POOL_TYPE_IDS).optional(),
  fee: z.enum(['free', 'paid']).optional(),
  joinable: z.enum(['true']).optional().describe('Only pools that take entries now'),
});

const createPool = {
  summary: 'Create a pool and collect its creation fee',
  access: 'user',
  body: poolCreation,
  longBody: true,
  response: z.object({ pool: poolView, payment: paymentView.optional() }),
} as const;

const onePool = z.object({ pool: poolView });

export const poolRoutes = {
  'GET /api/pools': {
    summary: 'The pools that I may see, newest first',
    access: 'anyone',
    query: poolListQuery,
    response: z.object({ pools: z.array(poolView), nextCursor }),
  },
  'POST /api/pools': createPool,
  'POST /api/pools/pickem': createPool,
  'POST /api/pools/football-madness': createPool,
  'POST /api/pools/mlb-playoff': createPool,
  'PUT /api/pools/:id': {
    summary: 'Edit a pool, as its creator. An administrator may edit its games',
    access: 'user',
    params: poolParams,
    body: poolEdit,
    longBody: true,
    response: onePool,
  },
  'DELETE /api/pools/:id': {
    summary: 'Delete a pool that nobody has joined, as its creator',
    access: 'user',
    params: poolParams,
    body: callerOnly,
    response: z.object({}),
  },
  'GET /api/pools/:id': {
    summary: 'One pool',
    access: 'anyone',
    params: poolParams,
    response: onePool,
  },
  'GET /api/pools/:id/joinable': {
    summary: 'Whether the pool takes entries now',
    access: 'anyone',
    params: poolParams,
    response: z.object({ joinable: z.boolean(), week: z.string(), reason: z.string().nullable() }),
  },
  'GET /api/pools/:id/games': {
    summary: "All the pool's games, by kickoff",
    access: 'anyone',
    params: poolParams,
    costly: true,
    response: z.object({ games: z.array(gameView) }),
  },
  'GET /api/pools/:id/pick-counts': {
    summary: 'How many hidden picks each game or series holds. For the creator and administrators',
    access: 'user',
    params: poolParams,
    costly: true,
    response: z.object({
      exact: z
        .boolean()
        .describe("If false, each has its whole week's count, since its own would give picks away"),
      slots: z.array(z.object({ key: z.string(), week: z.string(), picks: z.int() })),
    }),
  },
  'GET /api/pools/:id/participants': {
    summary: 'The entrants, in leaderboard order',
    access: 'anyone',
    params: poolParams,
    query: pageQuery,
    response: z.object({ participants: z.array(participantView), nextCursor }),
  },
  'GET /api/pools/:id/log': {
    summary: 'Edits, results and payouts, newest first. For members',
    access: 'user',
    params: poolParams,
    query: pageQuery,
    response: z.object({ log: z.array(logLineView), nextCursor }),
  },
  'GET /api/pools/:id/money': {
    summary: "Everything that went into the pool's pot and out of it, newest first. For members",
    access: 'user',
    params: poolParams,
    query: pageQuery,
    costly: true,
    response: z.object({
      totals: z.object({
        entries: z.int(),
        rebuys: z.int(),
        sponsorship: z.int(),
        prizes: z.int(),
        refunds: z.int(),
        held: z.int(),
      }),
      lines: z.array(
        statementLine.pick({ id: true, kind: true, createdAt: true }).extend({
          username: z.string(),
          amount: z.int().describe('Negative when it left the pot'),
        }),
      ),
      nextCursor,
    }),
  },
  'POST /api/pools/:id/join': {
    summary: 'Take a seat, paying from the balance. Repeating it charges nothing',
    access: 'user',
    params: poolParams,
    body: purchaseOrder,
    response: z.object({ participant: participantView }),
  },
  'POST /api/pools/:id/fund': {
    summary: 'Pay for a pool that is awaiting funding, from the balance',
    access: 'user',
    params: poolParams,
    body: purchaseOrder,
    response: onePool,
  },
  'POST /api/pools/:id/cancel': {
    summary: 'Cancel the pool and refund everyone',
    access: 'user',
    params: poolParams,
    body: callerOnly,
    response: onePool,
  },
} as const satisfies RouteTable;
