import { isEnded } from '#domain/pools/status.ts';
import { conflict, forbidden } from '#domain/problem.ts';
import type { Viewer } from '../accounts/sessions.ts';
import type { Tx } from '../platform/database/database.ts';
import { recheckAccess } from '../streams/outbox.ts';
import { visiblePool } from './access.ts';
import { closePool, refundEveryone } from './cancel.ts';
import { lockWholePool } from './locks.ts';

/** Returns the sponsored prize, but not the creation fee. */
export async function deletePool(tx: Tx, poolId: string, viewer: Viewer) {
  await lockWholePool(tx, poolId);
  const pool = await visiblePool(tx, poolId, viewer);
  if (viewer.id !== pool.creatorId) throw forbidden('Only the pool creator can delete this pool');
  if (pool.currentParticipants > 0) {
    throw conflict('pool_has_entrants', 'A pool cannot be deleted once a participant has paid');
  }

  pool.deletedAt = tx.now();
  if (!isEnded(pool.status)) await refundEveryone(tx, pool, 'was deleted');
  await closePool(tx, pool, 'cancelled');
  recheckAccess(tx, `pool:${poolId}`);
  recheckAccess(tx, `members:${poolId}`);
}
