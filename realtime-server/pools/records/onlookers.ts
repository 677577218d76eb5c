import { recordAction } from '#server/people/admin-log.ts';
import { isLocked } from '#domain/pools/slots.ts';
import { isInPlay } from '#domain/pools/status.ts';
import { notify } from '#server/people/notifications/notify.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { Pool } from './pool.ts';
import { lockPoolRow } from './locks.ts';
import { Onlooker } from './entry.ts';
import { hasSeat } from './entrants.ts';

export const isOnlooker = async (db: Db, poolId: string, userId: string) =>
  (await db.em.count(Onlooker, { poolId, userId })) > 0;

/** Takes the lock that a join takes, so that a look at picks and a join cannot both succeed. */
export async function becomeOnlooker(tx: Tx, poolId: string, userId: string) {
  await lockPoolRow(tx, poolId);
  if (await hasSeat(tx, poolId, userId)) return;
  const added = await tx.rows(sql`
    insert into pool_onlookers (pool_id, user_id) values (${poolId}, ${userId})
    on conflict do nothing returning 1`);

  if (added.length > 0)
    await recordAction(tx, { id: userId }, 'Looked at unlocked picks', { poolId });
  const pool = await tx.em.findOneOrFail(Pool, poolId);
  const closed = !isInPlay(pool.status) || isLocked({ locksAt: pool.joinClosesAt }, pool, tx.now());
  if (added.length === 0 || closed) return;
  const message = `You have seen picks in ${pool.name} before they locked, so you cannot join it.`;
  await notify(tx, [
    { userId, poolId, type: 'picks_seen', title: 'You saw unlocked picks', message },
  ]);
}
