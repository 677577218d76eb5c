import { notifyCrowd } from '#server/people/notifications/crowds.ts';
import { groupBy, sum } from '#domain/collections.ts';
import { shareInProportion } from '#domain/money/prizes.ts';
import { formatSats } from '#domain/money/sats.ts';
import { paidToWeeks } from '#domain/money/weekly-prizes.ts';
import type { Notice } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { loadEntrants, type EntryRow } from '../records/entrants.ts';
import type { Pool } from '../records/pool.ts';
import { changePot } from '../records/pot.ts';

const paidIn = (key: string, userId: string, sats: number) =>
  ({ key, kind: 'refund', userId, sats }) as const;

/** Lists who has put sats into the pot for an entry. A gift covers the entry fee, and no rebuy. */
export function paidInFor({ id, userId, giverId, paidSats }: EntryRow, { entryFee }: Pool) {
  if (!giverId) return [paidIn(id, userId, paidSats)];
  return [paidIn(`${id}:gift`, giverId, entryFee), paidIn(id, userId, paidSats - entryFee)];
}

/**
 * Empties the pot back to whoever filled it. Once a week has been paid, each gets a share of what
 * is left, in the order of joining and the sponsor last. `why` follows the pool's name in a notice.
 */
export async function refundEveryone(tx: Tx, pool: Pool, why: string) {
  const payers = (await loadEntrants(tx, pool.id)).flatMap((entrant) => paidInFor(entrant, pool));
  if (pool.status !== 'awaiting_funding' && pool.sponsoredPrizeAmount > 0)
    payers.push(paidIn(pool.id, pool.creatorId, pool.sponsoredPrizeAmount));
  const won = paidToWeeks(pool);
  const shares = shareInProportion(
    pool.prizePool - won,
    payers.map(({ sats }) => sats),
  );
  const refunds = payers.map((paid, at) => ({
    ...paid,
    key: `refund:${paid.key}`,
    sats: shares[at] ?? 0,
  }));
  await changePot(tx, pool, refunds);

  const notices = [...groupBy(refunds, ({ userId }) => userId)].map(
    ([userId, own]): Notice & { userId: string } => {
      const sats = sum(own.map((one) => one.sats));
      const about = { userId, poolId: pool.deletedAt ? null : pool.id };
      const news = `${pool.name} ${why}.`;
      if (sats === 0)
        return { ...about, type: 'pool_cancelled', title: 'Pool canceled', message: news };
      const message = `${news} ${formatSats(sats)} went back to your balance${won > 0 ? `, as your share of what the ${pool.periodPercents.length > 0 ? 'earlier' : 'weekly'} prizes had left` : ''}.`;
      return { ...about, type: 'refund', title: 'Refund', message };
    },
  );
  await notifyCrowd(tx, notices);
}
