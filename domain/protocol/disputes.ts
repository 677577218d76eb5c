import { z } from 'zod';
import { blankable, id, isoTime, label } from './fields.ts';
import { poolParams } from './pools.ts';
import type { RouteTable } from './route.ts';

const MAX_REASON = 500;

const disputeView = z
  .object({
    id: z.string(),
    poolId: z.string(),
    poolName: z.string(),
    logId: z.int(),
    result: z.string().describe('The line of the log that is disputed'),
    username: z.string(),
    reason: z.string(),
    createdAt: isoTime,
  })
  .meta({ id: 'Dispute' });

export type DisputeView = z.output<typeof disputeView>;

const open = z.array(disputeView).describe('Those not yet decided, oldest first, up to 1,000');

export const disputeRoutes = {
  'GET /api/pools/:id/disputes': {
    summary: "A pool's open disputes, and the results that I could dispute. For members",
    access: 'user',
    params: poolParams,
    costly: true,
    response: z.object({
      disputes: open,
      disputable: z
        .array(z.object({ logId: z.int(), result: z.string() }))
        .describe('The latest 1,000'),
    }),
  },
  'POST /api/pools/:id/disputes': {
    summary: 'Dispute a result that the creator entered, which holds the payout',
    access: 'user',
    params: poolParams,
    body: z.object({
      logId: z.int().min(1),
      reason: label(MAX_REASON, { required: 'Say what is wrong with the result' }),
    }),
    response: z.object({ id: z.string() }),
  },
  'GET /api/admin/disputes': {
    summary: 'The open disputes of every pool',
    access: 'admin',
    response: z.object({ disputes: open }),
  },
  'POST /api/admin/disputes/:id': {
    summary: 'Decide a dispute, and any other of the same result. To uphold it, correct that first',
    access: 'admin',
    logsItself: true,
    params: z.object({ id }),
    body: z.object({ upheld: z.boolean(), note: blankable(label(MAX_REASON, { optional: true })) }),
    response: z.object({}),
  },
} as const satisfies RouteTable;
