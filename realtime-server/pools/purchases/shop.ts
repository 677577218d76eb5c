import { formatSats } from '#domain/money/sats.ts';
import type { PurchaseType, Shop } from '#server/money/payments/shop.ts';
import { sql } from '#server/platform/database/sql.ts';
import { gifts } from '../gifts/purchase.ts';
import { rebuy } from '../mechanics/elimination/rebuy.ts';
import { visiblePool } from '../records/access.ts';
import { lockPoolRow } from '../records/locks.ts';
import { Pool } from '../records/pool.ts';
import { EXPECTED_POTS } from '../records/pot.ts';
import { funding } from './funding.ts';
import type { Purchase } from './purchase.ts';
import { seats } from './seat.ts';

const PURCHASES: Record<PurchaseType, Purchase> = {
  entry_fee: seats(),
  gift: gifts,
  rebuy,
  pool_funding: funding,
};

/** The money wing knows nothing of pools but this. */
export const poolShop: Shop = {
  lock: lockPoolRow,
  expectedBalances: EXPECTED_POTS,

  async quote(db, viewer, type, poolId, goods) {
    const pool = await visiblePool(db, poolId, viewer);
    const offer = await PURCHASES[type].offer(db, pool, { userId: viewer.id, ...goods });
    if ('refusal' in offer) throw offer.refusal;
    if (offer.shortfall) throw offer.shortfall;
    return {
      amount: offer.sats,
      entryId: offer.entryId ?? null,
      quantity: goods.quantity,
      squares: goods.squares,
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
    const reason = offer.shortfall?.message;
    return {
      receipt: `${purchase.receipt(pool, offer)}${reason ? ` ${reason}.` : ''}${change}`,
      reason,
    };
  },

  async namesOf(db, poolIds) {
    const pools = await db.rows<Pick<Pool, 'id' | 'name'>>(
      sql`select id, name from pools where id = any(${poolIds})`,
    );
    return new Map(pools.map(({ id, name }) => [id, name]));
  },
};
