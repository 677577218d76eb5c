import type { Tx } from '#server/platform/database/database.ts';
import { BUILT_WHEN_SENT, publish, signal } from '#server/platform/streams/outbox.ts';
import type { Pool } from './pool.ts';
import { presentPool } from './present.ts';
import { tellWaits } from './tell-waits.ts';

export const isPublic = (pool: Pick<Pool, 'visibility' | 'status'>) =>
  pool.visibility === 'public' && pool.status !== 'awaiting_funding';

export function tellLobby(tx: Tx, pool: Pool, change: 'created' | 'updated') {
  if (isPublic(pool)) signal(tx, `lobby:${pool.id}:${change}`);
}

/** Publishes the pool once, as it stands at the commit, and sends notices of what it waits for. */
export function announcePool(tx: Tx, pool: Pool) {
  tx.beforeCommit(`pool:${pool.id}`, async () => {
    await tellWaits(tx, pool);
    pool.version += 1;
    publish(tx, `pool:${pool.id}`, 'pool:updated', presentPool(pool, tx.now()));
    tellLobby(tx, pool, 'updated');
  });
}

/** The table itself is built when it is sent, once for each server that has viewers. */
export function announceStandings(tx: Tx, pool: Pool) {
  tx.beforeCommit(`standings:${pool.id}`, () => {
    pool.standingsVersion += 1;
    publish(tx, `pool:${pool.id}`, 'leaderboard:updated', BUILT_WHEN_SENT);
    if (pool.live) publish(tx, `pool:${pool.id}`, 'live:updated', BUILT_WHEN_SENT);
  });
}
