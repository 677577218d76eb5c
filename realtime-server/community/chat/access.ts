import type { Tx } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import { memberPool } from '#server/pools/records/access.ts';

/**
 * Changes to one chat take turns, so that messages are numbered in the order that they are heard,
 * and none follows its author's mute. This lock comes first, and is never held with the pool's.
 */
export async function enterChat(tx: Tx, poolId: string, viewer: Viewer) {
  const pool = await memberPool(tx, poolId, viewer);
  await tx.lock(`chat:${pool.id}`);
  return pool;
}
