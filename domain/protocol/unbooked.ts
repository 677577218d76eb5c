import { identityProof } from './accounts.ts';
import { blankable, digits, id, isoTime, nextCursor, pageQuery } from './fields.ts';
import type { RouteTable } from './route.ts';
import { z } from 'zod';

const unbookedView = z
  .object({
    id: z.int(),
    paymentHash: z.string(),
    incoming: z.boolean(),
    inFlight: z.boolean(),
    sats: z.int().describe('For a payment that has left, with its routing fee'),
    description: z.string(),
    createdAt: isoTime,
    likelyOwner: z.object({ id: z.string(), username: z.string() }).nullable(),
  })
  .meta({ id: 'UnbookedPayment' });
export type UnbookedView = z.output<typeof unbookedView>;

const assignment = identityProof.extend({
  to: z
    .enum(['player', 'operator', 'outside', 'failed'])
    .describe(
      "`outside` is for the operator's own use of the node. `failed` is for a payment that a wallet lists as in flight, though it has failed. Neither moves sats",
    ),
  playerId: blankable(id),
  operatorCovers: z
    .boolean()
    .optional()
    .describe("Lets the operator's account bear what the player's balance cannot"),
});
export type Assignment = z.output<typeof assignment>;

export const unbookedRoutes = {
  'GET /api/admin/unbooked': {
    summary: 'Payments that the node has and the books lack. After a restore, this asks the node',
    access: 'admin',
    query: pageQuery,
    response: z.object({
      comparison: z
        .enum(['compared', 'forbidden', 'unreachable'])
        .describe('Whether the node could be asked'),
      restoredFrom: isoTime.nullable().describe("The backup's time, until withdrawals resume"),
      total: z.int(),
      payments: z.array(unbookedView),
      nextCursor,
    }),
  },
  'POST /api/admin/unbooked/:id': {
    summary: 'Say whose one of those payments is, which writes it into the books',
    access: 'admin',
    logsItself: true,
    params: z.object({ id: digits(() => 'The id must be a whole number') }),
    body: assignment,
    response: z.object({}),
  },
} as const satisfies RouteTable;
