import { z } from 'zod';
import { MAX_AMOUNT_SATS } from '../money/sats.ts';
import { blankable, hex32, id, isoTime, label, ownId, wholeNumber } from './fields.ts';
import type { RouteTable } from './route.ts';

export const PAYMENT_TYPES = ['entry_fee', 'rebuy', 'pool_funding', 'deposit'] as const;
export type PaymentType = (typeof PAYMENT_TYPES)[number];

export const PAYMENT_STATUSES = ['pending', 'completed', 'credited', 'expired'] as const;

export const paymentView = z.object({
  paymentHash: z.string(),
  invoice: z.string(),
  type: z.enum(PAYMENT_TYPES),
  poolId: z.string().nullable(),
  amount: z.int(),
  status: z.enum(PAYMENT_STATUSES),
  reason: z.string().nullable().describe('Why it was credited to the balance, or cancelled'),
  expiresAt: isoTime,
});

export type PaymentView = z.output<typeof paymentView>;

export const amountSats = wholeNumber(1, MAX_AMOUNT_SATS);

/** The most that a QR code holds. */
export const invoiceText = label(7089);

export const paymentRequest = z.object({
  type: z.enum(PAYMENT_TYPES).default('entry_fee'),
  userId: ownId,
  poolId: blankable(id),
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
    body: z.object({ invoice: invoiceText }),
    response: z.object({ paymentHash: z.string() }),
  },
} as const satisfies RouteTable;
