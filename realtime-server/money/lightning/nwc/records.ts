import { after } from '#server/platform/clock.ts';
import { excerptOf } from '#domain/protocol/fields.ts';
import type { InvoiceState, NodeRecord, PayState } from '../node.ts';
import { DAY, MINUTE } from '#domain/time/display.ts';
import { z } from 'zod';

/** No payment stays in flight for longer than 2,016 blocks, which take about 14 days. */
const LONGEST_FLIGHT = 16 * DAY;
/** A wallet may call an invoice pending for ever. It is taken as closed this long after its expiry. */
const EXPIRY_MARGIN = MINUTE;

const fromSeconds = z.number().transform((seconds) => new Date(seconds * 1000));

/** A record may hold a preimage, which proves nothing and is never read. Amounts are millisats. */
export const walletRecord = z.object({
  type: z.enum(['incoming', 'outgoing']),
  state: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['pending', 'accepted', 'settled', 'expired', 'failed'])),
  payment_hash: z.string().toLowerCase(),
  amount: z.number().nonnegative(),
  fees_paid: z.number().nonnegative().nullish(),
  description: z.string().nullish(),
  created_at: fromSeconds,
  expires_at: fromSeconds.nullish(),
});
export type WalletRecord = z.output<typeof walletRecord>;

const feeOf = (record: WalletRecord) => Math.ceil((record.fees_paid ?? 0) / 1000);

export function invoiceStateOf(
  { state, amount, expires_at }: WalletRecord,
  now: Date,
): InvoiceState {
  if (state === 'settled') return { status: 'paid', receivedSats: Math.floor(amount / 1000) };
  const lapsed = state === 'pending' && expires_at && after(expires_at, EXPIRY_MARGIN) <= now;
  return { status: lapsed || state === 'expired' || state === 'failed' ? 'closed' : 'open' };
}

/**
 * Once an invoice's lifetime has passed, Alby Hub calls its payment expired whether it has failed or
 * is still in flight. So that word is read as a failure only when no payment could still be flying.
 */
export function payStateOf(record: WalletRecord, now: Date): PayState {
  const { state, created_at } = record;
  if (state === 'settled') return { status: 'paid', feeSats: feeOf(record) };
  const failed =
    state === 'failed' || (state === 'expired' && after(created_at, LONGEST_FLIGHT) <= now);
  return failed
    ? { status: 'failed', reason: 'The payment failed, and nothing arrived' }
    : { status: 'pending' };
}

/** Leaves out a record that has ended without moving any sats. */
export function asNodeRecords(record: WalletRecord, now: Date): NodeRecord[] {
  const incoming = record.type === 'incoming';
  const { status } = (incoming ? invoiceStateOf : payStateOf)(record, now);
  if (status === 'closed' || status === 'failed') return [];
  const sats = record.amount / 1000;
  return [
    {
      paymentHash: record.payment_hash,
      incoming,
      ended: status === 'paid',
      sats: incoming ? Math.floor(sats) : Math.ceil(sats) + feeOf(record),
      description: excerptOf(record.description ?? ''),
      createdAt: record.created_at,
    },
  ];
}
