import { formatSats } from '#domain/money/sats.ts';
import { invalid, type Problem } from '#domain/problem.ts';
import type { Viewer } from '../accounts/sessions.ts';
import type { Db, Tx } from '../platform/database/database.ts';
import { visiblePool } from '../pools/access.ts';
import type { Pool } from '../pools/entities.ts';
import { lockPoolRow } from '../pools/locks.ts';

/** `owned` marks the refusal to sell something that the buyer already has. */
export type Offer = { sats: number } | { refusal: Problem; owned?: boolean };

/**
 * Something in a pool that sats can buy. It is always bought from the balance: a paid invoice
 * first credits its payer, so a payment that comes too late is already where it belongs.
 */
export interface Purchase {
  offer(db: Db, pool: Pool, userId: string): Promise<Offer>;
  /** Takes the price and hands over the thing. The pool's row is locked, and the offer stands. */
  deliver(tx: Tx, pool: Pool, userId: string): Promise<void>;
  /** The sentence that tells a payer what they got. */
  receipt(pool: Pool): string;
  invoiceLabel: string;
}

export function checkAmount(sent: number | null | undefined, priceSats: number) {
  if (sent != null && sent !== priceSats) {
    throw invalid('amount', `amount must be the price, which is ${formatSats(priceSats)}`);
  }
}

interface Order {
  poolId: string;
  viewer: Viewer;
  amount?: number | null | undefined;
}

/** Buying what one already has succeeds and charges nothing, so a retry is safe. */
export async function buyFromBalance(
  tx: Tx,
  purchase: Purchase,
  { poolId, viewer, amount }: Order,
) {
  await lockPoolRow(tx, poolId);
  const pool = await visiblePool(tx, poolId, viewer);
  const offer = await purchase.offer(tx, pool, viewer.id);
  if ('refusal' in offer) {
    if (offer.owned) return pool;
    throw offer.refusal;
  }
  checkAmount(amount, offer.sats);
  await purchase.deliver(tx, pool, viewer.id);
  return pool;
}
