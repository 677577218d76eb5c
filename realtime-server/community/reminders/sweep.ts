import { createHash } from 'node:crypto';
import { LockMode } from '@mikro-orm/core';
import { lockTime, type OpenWeek } from '#domain/pools/open-weeks.ts';
import { leadDue, LEADS, nextReminderAt } from '#domain/pools/reminders.ts';
import { after } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { forEachDue } from '#server/platform/sweeps.ts';
import { loadPoolById } from '#server/pools/mechanics/load-pool.ts';
import type { PoolsSite } from '#server/pools/site.ts';
import { ReminderRound } from './entities.ts';
import { type Recipient, remind } from './remind.ts';
import { openWeeksOf } from './unpicked.ts';

/** One transaction reads and reminds at most this many entrants. */
export const BATCH = 500;

const BEFORE_EVERYONE = '00000000-0000-0000-0000-000000000000';

/** Returns null while no reminder is due. */
function digestOf(weeks: OpenWeek[], now: Date) {
  const due = weeks.flat().flatMap((slot) => {
    const lead = leadDue(slot, now);
    return lead ? `${slot.key} ${lockTime(slot)} ${lead}` : [];
  });
  return due.length > 0 ? createHash('sha256').update(due.toSorted().join()).digest('hex') : null;
}

/** Returns whether entrants remain. It locks the round and not the pool, so no save waits. */
async function remindNextBatch(tx: Tx, poolId: string): Promise<boolean> {
  await tx.rows(
    sql`insert into reminder_rounds (pool_id) values (${poolId}) on conflict do nothing`,
  );
  const lockMode = LockMode.PESSIMISTIC_PARTIAL_WRITE;
  const round = await tx.em.findOne(ReminderRound, { poolId }, { lockMode });
  if (!round) return false;

  const now = tx.now();
  const loaded = await loadPoolById(tx, poolId);
  const open = openWeeksOf(loaded, now);
  const weeks = open.filter(([first]) => lockTime(first) <= now.getTime() + LEADS.day.from);
  const digest = digestOf(weeks, now);
  if (digest !== round.digest) round.afterUser = digest && BEFORE_EVERYONE;
  round.digest = digest;

  if (round.afterUser) {
    const entrants = await tx.rows<Recipient>(sql`
      select id, user_id, joined_at from pool_participants
      where pool_id = ${poolId} and user_id > ${round.afterUser} and eliminated_week is null
      order by user_id limit ${BATCH}`);
    await remind(tx, { loaded, weeks, now }, entrants);
    round.afterUser = entrants[BATCH - 1]?.userId ?? null;
  }
  round.poolVersion = loaded.pool.version;
  round.dueAt = round.afterUser ? now : nextReminderAt(open.flat(), now);
  return round.afterUser !== null;
}

/** Nothing is scheduled ahead: what is due is read from the locks as they stand. */
export async function sweepReminders({ db, clock, log, stopping }: PoolsSite) {
  const now = clock.now();
  const due = await db.reader().rows<{ id: string }>(sql`
    select p.id from pools p left join reminder_rounds r on r.pool_id = p.id
    where p.next_lock_at <= ${after(now, LEADS.day.from)} and p.current_participants > 0
      and (r.pool_version is distinct from p.version or r.due_at <= ${now})
    order by p.next_lock_at`);
  await forEachDue(due, log, async ({ id }) => {
    let more = true;
    while (more && !stopping.aborted) more = await db.transaction((tx) => remindNextBatch(tx, id));
  });
}
