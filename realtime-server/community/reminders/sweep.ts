import { BEFORE_EVERYONE } from '#server/pools/records/ids.ts';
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
import { remind } from './remind.ts';
import { openWeeksOf, recipientsAfter } from './unpicked.ts';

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
    const { entrants, last } = await recipientsAfter(tx, poolId, round.afterUser);
    await remind(tx, { loaded, weeks, now }, entrants);
    round.afterUser = last;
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
