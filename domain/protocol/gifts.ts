import { z } from 'zod';
import { blankable, id, isoTime, label, nextCursor, pageQuery } from './fields.ts';
import { quantity } from './payments.ts';
import { poolView } from './pool-views.ts';
import { poolParams, purchaseOrder } from './pools.ts';
import type { RouteTable } from './route.ts';

const GIFT_STATUSES = ['open', 'claimed', 'returned'] as const;
export type GiftStatus = (typeof GIFT_STATUSES)[number];

const giftView = z
  .object({
    id: z.string(),
    status: z.enum(GIFT_STATUSES),
    sats: z.int(),
    url: z.string().nullable().describe('The link that claims it, while it is open'),
    note: z.string().nullable().describe('Only its payer sees this'),
    claimedBy: z.string().nullable().describe('A username'),
    createdAt: isoTime,
  })
  .meta({ id: 'Gift' });
export type GiftView = z.output<typeof giftView>;

const oneGift = { access: 'user', params: poolParams.extend({ giftId: id }) } as const;
const byCode = z.object({ code: z.string().regex(/^[\w-]{1,64}$/, 'This is not a gift code') });

export const giftRoutes = {
  'POST /api/pools/:id/gifts': {
    summary:
      'Pay for seats that others will claim, from the balance. In a private pool, for commissioners',
    access: 'user',
    params: poolParams,
    body: purchaseOrder.extend({ quantity }),
    response: z.object({ giftIds: z.array(z.string()) }),
  },
  'GET /api/pools/:id/gifts': {
    summary: 'The gift seats that I have paid for, with their links, newest first',
    access: 'user',
    params: poolParams,
    query: pageQuery,
    response: z.object({ gifts: z.array(giftView), nextCursor }),
  },
  'PUT /api/pools/:id/gifts/:giftId': {
    ...oneGift,
    summary: 'Note whom a gift of mine is for',
    body: z.object({ note: blankable(label(60, { optional: true })) }),
    response: z.object({}),
  },
  'DELETE /api/pools/:id/gifts/:giftId': {
    ...oneGift,
    summary: 'Take back an unclaimed gift, which ends its link',
    response: z.object({ refund: z.int() }),
  },
  'GET /api/gifts/:code': {
    summary: 'The pool that a gift is for, and who paid. 409 once it is claimed or returned',
    access: 'anyone',
    params: byCode,
    response: z.object({
      pool: poolView,
      from: z.string(),
      entryId: z.string().nullable().describe('Set if it was I who claimed it'),
    }),
  },
  'POST /api/gifts/:code': {
    summary: 'Claim a gift seat. Repeating it changes nothing',
    access: 'user',
    params: byCode,
    response: z.object({ poolId: z.string(), entry: z.object({ id: z.string() }) }),
  },
} as const satisfies RouteTable;
