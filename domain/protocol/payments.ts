import { z } from 'zod';
import { SQUARES } from '../mechanics/squares/periods.ts';
import { MAX_AMOUNT_SATS } from '../money/sats.ts';
import { invalid } from '../problem.ts';
import { blankable, hex32, id, isoTime, label, ownId, wholeNumber } from './fields.ts';
import type { RouteTable } from './route.ts';

const PAYMENT_TYPES = ['entry_fee', 'rebuy', 'pool_funding', 'gift', 'deposit'] as const;
export type PaymentType = (typeof PAYMENT_TYPES)[number];

const PAYMENT_STATUSES = ['pending', 'completed', 'credited', 'expired'] as const;

export const paymentView = z.object({
  paymentHash: z.string(),
  invoice: z.string(),
  type: z.enum(PAYMENT_TYPES),
  poolId: z.string().nullable(),
  amount: z.int(),
  status: z.enum(PAYMENT_STATUSES),
  reason: z
    .string()
    .nullable()
    .describe('Why it, or a part of it, was credited to the balance, or why it was cancelled'),
  unconfirmed: z
    .boolean()
    .describe('The node could not be asked about it, so it may have been paid whatever its status'),
  expiresAt: isoTime,
});

export type PaymentView = z.output<typeof paymentView>;

export const amountSats = wholeNumber(1, MAX_AMOUNT_SATS);

/** This takes an invoice, an address or a pay code, perhaps in a link or wrapped over lines. */
export const pastedText = z.preprocess(
  (value) => (typeof value === 'string' ? value.replace(/[\t\r\n]/g, ' ') : value),
  label(8000),
);

export const quantity = wholeNumber(1, SQUARES).optional();

export const square = wholeNumber(0, SQUARES - 1);

export const squares = z
  .array(square)
  .min(1, 'Choose at least one square')
  .max(SQUARES)
  .refine((chosen) => new Set(chosen).size === chosen.length, 'A square is given twice')
  .optional()
  .describe('In squares, those wanted. Another is given for any that has been sold');

/** An order that names its squares need not count them too. */
export function quantityOf(order: {
  quantity?: number | undefined;
  squares?: number[] | undefined;
}) {
  const count = order.quantity ?? order.squares?.length;
  if ((order.squares?.length ?? 0) > (count ?? 0))
    throw invalid('squares', 'There are more squares than the quantity');
  return count;
}

export const paymentRequest = z.object({
  type: z.enum(PAYMENT_TYPES).default('entry_fee'),
  userId: ownId,
  poolId: blankable(id),
  entryId: blankable(id).describe('The entry that a rebuy is for. Without it, my first'),
  quantity: quantity.describe(
    'How many more entries, or gifts. Without it, an entry fee buys only my first entry',
  ),
  squares,
  amount: blankable(amountSats).describe('Required for a deposit; otherwise it must be the price'),
});

export const paymentRoutes = {
  'POST /api/payments/lightning': {
    summary: 'Create a Lightning invoice',
    access: 'user',
    body: paymentRequest,
    response: paymentView,
  },
  'GET /api/payments/:paymentHash/status': {
    summary: 'The state of one of my invoices',
    access: 'user',
    params: z.object({ paymentHash: hex32 }),
    response: paymentView,
  },
  'POST /api/practice/pay': {
    summary: 'Pay an invoice from the practice wallet. 404 with a real node',
    access: 'anyone',
    body: z.object({ invoice: pastedText }),
    response: z.object({ paymentHash: z.string() }),
  },
} as const satisfies RouteTable;
