import { requireRight } from '#domain/pools/policy.ts';
import { isEnded } from '#domain/pools/status.ts';
import { conflict } from '#domain/problem.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import { recheckAccess } from '#server/platform/streams/outbox.ts';
import { closePool } from '../lifecycle/close.ts';
import { refundEveryone } from '../prizes/refund.ts';
import { visiblePool } from '../records/access.ts';
import { lockWholePool } from '../records/locks.ts';

/** Returns the sponsored prize, but not the creation fee. */
export async function deletePool(tx: Tx, poolId: string, viewer: Viewer) {
  await lockWholePool(tx, poolId);
  const pool = await visiblePool(tx, poolId, viewer);
  requireRight(viewer, 'delete', pool);
  if (pool.currentParticipants > 0) {
    throw conflict('pool_has_entrants', 'A pool cannot be deleted once a participant has paid');
  }

  pool.deletedAt = tx.now();
  if (!isEnded(pool.status)) await refundEveryone(tx, pool, 'was deleted');
  await closePool(tx, pool, 'cancelled');
  recheckAccess(tx, `pool:${poolId}`);
  recheckAccess(tx, `members:${poolId}`);
}
