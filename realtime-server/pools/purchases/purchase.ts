import type { z } from 'zod';
import { formatSats } from '#domain/money/sats.ts';
import { invalid, type Problem } from '#domain/problem.ts';
import type { purchaseOrder } from '#domain/protocol/pools.ts';
import type { Caller } from '#server/people/accounts/proof.ts';
import { asSpender, refuseUnproven } from '#server/people/accounts/protection.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { visiblePool } from '../records/access.ts';
import type { Pool } from '../records/pool.ts';
import { lockPoolRow } from '../records/locks.ts';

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
    throw invalid('amount', `The amount must be the price, which is ${formatSats(priceSats)}`);
  }
}

type Order = Caller & { params: { id: string }; body: z.output<typeof purchaseOrder> };

/** Buying what one already has succeeds and charges nothing, so a retry is safe. */
export const buyFromBalance = (order: Order, purchase: Purchase) =>
  asSpender(order, order.body, async (tx, spender) => {
    const { viewer, params, body } = order;
    await lockPoolRow(tx, params.id);
    const pool = await visiblePool(tx, params.id, viewer);
    const offer = await purchase.offer(tx, pool, viewer.id);
    if ('refusal' in offer) {
      if (offer.owned) return pool;
      throw offer.refusal;
    }
    checkAmount(body.amount, offer.sats);
    if (offer.sats > 0) await refuseUnproven(tx, spender);
    await purchase.deliver(tx, pool, viewer.id);
    return pool;
  });
