import { groupBy, sum } from '#domain/collections.ts';
import { formatSats } from '#domain/money/sats.ts';
import { type Notice, notify } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { loadEntrants } from '../records/entrants.ts';
import type { Pool } from '../records/pool.ts';
import { changePot } from '../records/pot.ts';

/** Empties the pot back to whoever filled it. `why` follows the pool's name in each notice. */
export async function refundEveryone(tx: Tx, pool: Pool, why: string) {
  const refund = (id: string, userId: string, sats: number) =>
    ({ key: `refund:${id}`, kind: 'refund', userId, sats }) as const;
  const refunds = (await loadEntrants(tx, pool.id)).map(({ id, userId, paidSats }) =>
    refund(id, userId, paidSats),
  );
  if (pool.status !== 'awaiting_funding' && pool.sponsoredPrizeAmount > 0)
    refunds.push(refund(pool.id, pool.creatorId, pool.sponsoredPrizeAmount));
  await changePot(tx, pool, refunds);

  const notices = [...groupBy(refunds, ({ userId }) => userId)].map(
    ([userId, own]): Notice & { userId: string } => {
      const sats = sum(own.map((one) => one.sats));
      const about = { userId, poolId: pool.deletedAt ? null : pool.id };
      const news = `${pool.name} ${why}.`;
      if (sats === 0)
        return { ...about, type: 'pool_cancelled', title: 'Pool cancelled', message: news };
      const message = `${news} ${formatSats(sats)} went back to your balance.`;
      return { ...about, type: 'refund', title: 'Refund', message };
    },
  );
  await notify(tx, notices);
}
