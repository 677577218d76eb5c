import { User } from '../accounts/entities.ts';
import type { Play } from '../mechanics/engine.ts';
import { broadcast } from '../notifications/broadcast.ts';
import { notify } from '../notifications/notify.ts';
import { after } from '../platform/clock.ts';
import type { Database, Tx } from '../platform/database/database.ts';
import { sql } from '../platform/database/sql.ts';
import type { Site } from '../platform/site.ts';
import { forEachDue } from '../platform/sweeps.ts';
import { reviewPlay } from '../results/review.ts';
import { announcePool } from './announce.ts';
import { Pool } from './entities.ts';
import { lockWholePool } from './locks.ts';
import { passLocks } from './pass-locks.ts';
import { loadPlay } from './play.ts';
import { OVERDUE_AFTER, refreshTimetable, waitingSince } from './timetable.ts';

async function alertIfOverdue(tx: Tx, play: Play) {
  const { pool } = play;
  const since = waitingSince(play);
  if (!since || after(since, OVERDUE_AFTER) > tx.now()) return;
  pool.overdueSince = since;
  if (pool.currentParticipants === 0) return;

  const notice = {
    poolId: pool.id,
    type: 'results_overdue',
    thread: `overdue:${pool.id}`,
    title: 'A result is overdue',
    message: `${pool.name} has waited 7 days for a result.`,
  } as const;
  broadcast(tx, notice);
  const admins = await tx.em.find(User, { isAdmin: true });
  await notify(
    tx,
    admins.map(({ id }) => ({ ...notice, userId: id })),
  );
}

/** Does whatever the passing of time asks of one pool. A second server finds nothing left. */
export const advancePool = (db: Database, poolId: string) =>
  db.transaction(async (tx) => {
    await lockWholePool(tx, poolId);
    const pool = await tx.em.findOneOrFail(Pool, poolId);
    if (!pool.dueAt || pool.dueAt > tx.now()) return;
    const play = await loadPlay(tx, pool);
    await passLocks(tx, play);
    await reviewPlay(tx, play, { restartWindow: false });
    refreshTimetable(play);
    await alertIfOverdue(tx, play);
    refreshTimetable(play);
    announcePool(tx, pool);
  });

export async function sweepPools({ db, clock, log }: Site) {
  const due = await db
    .reader()
    .rows<{ id: string }>(sql`select id from pools where due_at <= ${clock.now()} order by due_at`);
  await forEachDue(due, log, ({ id }) => advancePool(db, id));
}
