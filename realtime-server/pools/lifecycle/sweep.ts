import { commissionersOf } from '#domain/pools/policy.ts';
import { describeWaits } from '#domain/pools/wait-words.ts';
import { notifyAdmins, notifyEach } from '#server/people/notifications/notify.ts';
import { after } from '#server/platform/clock.ts';
import type { Database, Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { forEachDue } from '#server/platform/sweeps.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { loadPool } from '../mechanics/load-pool.ts';
import { broadcast } from '../records/broadcast.ts';
import { lockWholePool } from '../records/locks.ts';
import { Pool } from '../records/pool.ts';
import type { PoolsSite } from '../site.ts';
import { advancePool } from './advance.ts';
import { revealLockedPicks } from './reveal.ts';
import { nextIdleAlert, OVERDUE_AFTER, refreshTimetable, waitingSince } from './timetable.ts';

async function alert(tx: Tx, pool: Pool, title: string, message: string) {
  if (pool.currentParticipants === 0) return;
  const notice = {
    poolId: pool.id,
    type: 'results_overdue',
    thread: `overdue:${pool.id}`,
    title,
    message: `${pool.name} ${message}`,
  } as const;
  await broadcast(tx, notice);
  await notifyAdmins(tx, notice);
  await notifyEach(tx, commissionersOf(pool), notice);
}

async function alertIfOverdue(tx: Tx, loaded: LoadedPool) {
  const { pool } = loaded;
  const [since, idleAt, now] = [waitingSince(loaded), nextIdleAlert(loaded), tx.now()];
  if (since && after(since, OVERDUE_AFTER) <= now) {
    pool.overdueSince = since;
    const waits = describeWaits(pool);
    const unset = waits.find(({ need }) => ['games', 'series', 'field'].includes(need));
    if (unset && waits.length === 1) {
      const message = `has had nothing to pick for 7 days. ${unset.message}`;
      await alert(tx, pool, 'A pool is held up', message);
    } else await alert(tx, pool, 'A result is overdue', 'has waited 7 days for a result.');
  } else if (idleAt && idleAt <= now) {
    pool.overdueSince = now;
    await alert(tx, pool, 'Nothing to pick yet', 'has had nothing to pick for 30 days.');
  }
}

/** Does whatever the passing of time asks of one pool. A second server finds nothing left. */
export const advanceIfDue = (db: Database, poolId: string) =>
  db.transaction(async (tx) => {
    await lockWholePool(tx, poolId);
    const pool = await tx.em.findOneOrFail(Pool, poolId);
    if (!pool.dueAt || pool.dueAt > tx.now()) return;
    const loaded = await loadPool(tx, pool);
    await revealLockedPicks(tx, loaded);
    await advancePool(tx, loaded, { restartWindow: false });
    await alertIfOverdue(tx, loaded);
    // An alert changes when the next alert is due.
    refreshTimetable(loaded);
  });

export async function sweepPools({ db, clock, log }: PoolsSite) {
  const due = await db
    .reader()
    .rows<{ id: string }>(sql`select id from pools where due_at <= ${clock.now()} order by due_at`);
  await forEachDue(due, log, ({ id }) => advanceIfDue(db, id));
}
