import { formatSats } from '#domain/money/sats.ts';
import { paidToWeeks } from '#domain/money/weekly-prizes.ts';
import { hasBegun } from '#domain/pools/joining.ts';
import { may } from '#domain/pools/policy.ts';
import { isEnded } from '#domain/pools/status.ts';
import { conflict } from '#domain/problem.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import { recheckAccess } from '#server/platform/streams/outbox.ts';
import { closePool } from '../lifecycle/close.ts';
import { refundEveryone } from '../prizes/refund.ts';
import { poolWithRight } from '../records/access.ts';
import { lockWholePool } from '../records/locks.ts';
import { appendToLog } from '../records/log.ts';
import type { Pool } from '../records/pool.ts';

export async function cancelPool(tx: Tx, poolId: string, viewer: Viewer): Promise<Pool> {
  await lockWholePool(tx, poolId);
  const pool = await poolWithRight(tx, poolId, viewer, 'cancel');
  if (pool.status === 'cancelled') return pool;
  if (pool.status === 'completed') throw conflict('pool_ended', 'The prizes have been paid');
  if (!may(viewer, 'overrule', pool) && hasBegun(pool, tx.now())) {
    throw conflict('play_begun', 'Play has begun, so only an administrator can cancel this pool');
  }

  const refund = ` and refunded ${formatSats(pool.prizePool - paidToWeeks(pool))}`;
  const message = `Canceled the pool${pool.free ? '' : refund}`;
  await appendToLog(tx, poolId, viewer, [{ kind: 'cancellation', message }]);
  await refundEveryone(tx, pool, 'was canceled');
  await closePool(tx, pool, 'cancelled');
  return pool;
}

/** Refunds the sponsored prize, but not the creation fee. */
export async function deletePool(tx: Tx, poolId: string, viewer: Viewer) {
  await lockWholePool(tx, poolId);
  const pool = await poolWithRight(tx, poolId, viewer, 'delete');
  if (pool.currentParticipants > 0) {
    throw conflict('pool_has_entrants', 'A pool cannot be deleted once a participant has paid');
  }

  pool.deletedAt = tx.now();
  if (!isEnded(pool.status)) await refundEveryone(tx, pool, 'was deleted');
  await closePool(tx, pool, 'cancelled');
  recheckAccess(tx, `pool:${poolId}`);
  recheckAccess(tx, `members:${poolId}`);
}
