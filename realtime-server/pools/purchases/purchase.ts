import { areBalancesInDoubt } from '#server/money/unbooked/records.ts';
import type { z } from 'zod';
import { conflict, type Problem } from '#domain/problem.ts';
import type { PaymentType } from '#domain/protocol/payments.ts';
import type { purchaseOrder } from '#domain/protocol/pools.ts';
import { checkAmount, type Goods } from '#server/money/payments/shop.ts';
import { asSpender, refuseUnproven } from '#server/people/accounts/proof.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import type { Caller } from '#server/platform/http/handlers.ts';
import { visiblePool } from '../records/access.ts';
import { lockPoolRow } from '../records/locks.ts';
import type { Pool } from '../records/pool.ts';

/** If no entry is named, a purchase that needs one is for the buyer's first. */
export interface Buyer extends Goods {
  userId: string;
}

/** These invoices are cancelled when there is no seat left to take. */
export const SEAT_PURCHASES: PaymentType[] = ['entry_fee', 'gift'];

/** `owned` marks the refusal to sell something that the buyer already has. */
export type Offer<Terms = unknown> = OnSale<Terms> | { refusal: Problem; owned?: boolean };

/** A purchase may add `Terms` of its own to an offer, and is handed them back with the sale. */
export type OnSale<Terms = unknown> = {
  sats: number;
  entryId?: string;
  /** This says why fewer are on sale than were asked for. Only a paid invoice accepts that. */
  shortfall?: Problem | undefined;
} & Terms;

/** A purchase is something in a pool that sats can buy, from a balance or through an invoice. */
export interface Purchase<Terms = unknown, Bought = unknown> {
  offer(db: Db, pool: Pool, buyer: Buyer): Promise<Offer<Terms>>;
  /** Takes the price and hands over the thing. The pool's row is locked, and the offer stands. */
  deliver(tx: Tx, pool: Pool, buyer: Buyer, offer: OnSale<Terms>): Promise<Bought>;
  /** Returns the sentence that tells a payer what they got. */
  receipt(pool: Pool, offer?: OnSale<Terms>): string;
  invoiceLabel: string;
}

type Order = Caller & { params: { id: string }; body: z.output<typeof purchaseOrder> };

/** Buying what one already has succeeds, charges nothing and delivers nothing, so a retry is safe. */
export const buyFromBalance = <Terms, Bought>(
  order: Order,
  purchase: Purchase<Terms, Bought>,
  { entryId = null, quantity = null, squares = null }: Partial<Goods> = {},
) =>
  asSpender(order, order.body, async (tx, spender) => {
    const { viewer, params, body } = order;
    await lockPoolRow(tx, params.id);
    const pool = await visiblePool(tx, params.id, viewer);
    const buyer = { userId: viewer.id, entryId, quantity, squares };
    const offer = await purchase.offer(tx, pool, buyer);
    if ('refusal' in offer) {
      if (offer.owned) return { pool };
      throw offer.refusal;
    }
    if (offer.shortfall) throw offer.shortfall;
    checkAmount(body.amount, offer.sats);
    if (offer.sats > 0 && (await areBalancesInDoubt(tx)))
      throw conflict(
        'balances_in_doubt',
        'The site was restored from a backup, and balances cannot be spent until they have been checked. You can pay by invoice',
      );
    if (offer.sats > 0) await refuseUnproven(tx, spender);
    return { pool, bought: await purchase.deliver(tx, pool, buyer, offer) };
  });
