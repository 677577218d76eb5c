import type { z } from 'zod';
import type { Problem } from '#domain/problem.ts';
import type { purchaseOrder } from '#domain/protocol/pools.ts';
import { checkAmount } from '#server/money/payments/shop.ts';
import { asSpender, refuseUnproven } from '#server/people/accounts/proof.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import type { Caller } from '#server/platform/http/handlers.ts';
import { visiblePool } from '../records/access.ts';
import { lockPoolRow } from '../records/locks.ts';
import type { Pool } from '../records/pool.ts';

/** If no entry is named, a purchase that needs one is for the buyer's first. */
export interface Buyer {
  userId: string;
  entryId: string | null;
}

/** `owned` marks the refusal to sell something that the buyer already has. */
export type Offer<Terms = unknown> = OnSale<Terms> | { refusal: Problem; owned?: boolean };

/** A purchase may add `Terms` of its own to an offer, and is handed them back with the sale. */
export type OnSale<Terms = unknown> = { sats: number; entryId?: string } & Terms;

/** A purchase is something in a pool that sats can buy, from a balance or through an invoice. */
export interface Purchase<Terms = unknown> {
  offer(db: Db, pool: Pool, buyer: Buyer): Promise<Offer<Terms>>;
  /** Takes the price and hands over the thing. The pool's row is locked, and the offer stands. */
  deliver(tx: Tx, pool: Pool, buyer: Buyer, offer: OnSale<Terms>): Promise<void>;
  /** Returns the sentence that tells a payer what they got. */
  receipt(pool: Pool): string;
  invoiceLabel: string;
}

type Order = Caller & { params: { id: string }; body: z.output<typeof purchaseOrder> };

/** Buying what one already has succeeds and charges nothing, so a retry is safe. */
export const buyFromBalance = (order: Order, purchase: Purchase) =>
  asSpender(order, order.body, async (tx, spender) => {
    const { viewer, params, body } = order;
    await lockPoolRow(tx, params.id);
    const pool = await visiblePool(tx, params.id, viewer);
    const buyer = { userId: viewer.id, entryId: null };
    const offer = await purchase.offer(tx, pool, buyer);
    if ('refusal' in offer) {
      if (offer.owned) return pool;
      throw offer.refusal;
    }
    checkAmount(body.amount, offer.sats);
    if (offer.sats > 0) await refuseUnproven(tx, spender);
    await purchase.deliver(tx, pool, buyer, offer);
    return pool;
  });
