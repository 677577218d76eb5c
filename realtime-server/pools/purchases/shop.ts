import { formatSats } from '#domain/money/sats.ts';
import type { PurchaseType, Shop } from '#server/money/payments/shop.ts';
import { sql } from '#server/platform/database/sql.ts';
import { rebuy } from '../mechanics/elimination/rebuy.ts';
import { visiblePool } from '../records/access.ts';
import { lockPoolRow } from '../records/locks.ts';
import { Pool } from '../records/pool.ts';
import { EXPECTED_POTS } from '../records/pot.ts';
import { funding } from './funding.ts';
import type { Purchase } from './purchase.ts';
import { seat } from './seat.ts';

const PURCHASES: Record<PurchaseType, Purchase> = { entry_fee: seat, rebuy, pool_funding: funding };

/** The money wing knows nothing of pools but this. */
export const poolShop: Shop = {
  lock: lockPoolRow,
  expectedBalances: EXPECTED_POTS,

  async quote(db, viewer, type, poolId) {
    const pool = await visiblePool(db, poolId, viewer);
    const offer = await PURCHASES[type].offer(db, pool, { userId: viewer.id, entryId: null });
    if ('refusal' in offer) throw offer.refusal;
    return {
      amount: offer.sats,
      entryId: offer.entryId ?? null,
      termsVersion: pool.termsVersion,
      description: `Stackwins ${PURCHASES[type].invoiceLabel}: ${pool.name}`,
    };
  },

  async sell(tx, type, poolId, payment) {
    const purchase = PURCHASES[type];
    const pool = await tx.em.findOneOrFail(Pool, poolId);
    const offer = await purchase.offer(tx, pool, payment);
    if ('refusal' in offer) return { reason: offer.refusal.message };
    if (pool.termsVersion !== payment.termsVersion) return { reason: "The pool's terms changed" };
    if (payment.received < offer.sats) return { reason: 'It was less than the price' };

    await purchase.deliver(tx, pool, payment, offer);
    const excess = payment.received - offer.sats;
    const change = excess > 0 ? ` The extra ${formatSats(excess)} went to your balance.` : '';
    return { receipt: purchase.receipt(pool) + change };
  },

  async namesOf(db, poolIds) {
    const pools = await db.rows<Pick<Pool, 'id' | 'name'>>(
      sql`select id, name from pools where id = any(${poolIds})`,
    );
    return new Map(pools.map(({ id, name }) => [id, name]));
  },
};
