import { groupBy } from '#domain/collections.ts';
import { lockTime, type OpenWeek } from '#domain/pools/open-weeks.ts';
import {
  reminderCovers,
  dueFrom,
  leadDue,
  type SentReminder,
  staleAt,
  wordReminder,
} from '#domain/pools/reminders.ts';
import { showTimes } from '#domain/time/timed-text.ts';
import { notify } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import type { LoadedPool } from '#server/pools/mechanics/engine.ts';
import { slotsOf } from '#server/pools/mechanics/loaded-pool.ts';
import type { Entry } from '#server/pools/records/entry.ts';
import { idsOf, userIdsOf } from '#server/pools/records/ids.ts';
import { queuePushes } from './push/deliver.ts';
import { unpickedIn } from './unpicked.ts';

export type Recipient = Pick<Entry, 'id' | 'userId' | 'joinedAt'>;

type Occasion = { loaded: LoadedPool; weeks: OpenWeek[]; now: Date };

async function findDue(tx: Tx, { loaded, weeks, now }: Occasion, entrants: Recipient[]) {
  const unpicked = await unpickedIn(tx, loaded, idsOf(entrants), weeks);
  const soonestFirst = unpicked.toSorted((a, b) => lockTime(a.slot) - lockTime(b.slot));
  const unpickedBy = groupBy(soonestFirst, ({ entryId }) => entryId);
  const sent = await tx.rows<SentReminder & { userId: string }>(sql`
    select user_id, lead, slot, locks_at from sent_reminders
    where pool_id = ${loaded.pool.id} and user_id = any(${userIdsOf(entrants)})`);
  const lastSent = new Map(sent.map((one) => [`${one.userId} ${one.lead}`, one]));
  const slots = new Map(slotsOf(loaded).map((slot) => [slot.key, slot]));

  return entrants.flatMap(({ id, userId, joinedAt }) => {
    const first = unpickedBy.get(id)?.[0];
    const lead = first && leadDue(first.slot, now);
    // Whoever joined after a reminder's time has only just seen the lock for themselves.
    if (!lead || joinedAt >= dueFrom(first.slot, lead)) return [];
    const earlier = lastSent.get(`${userId} ${lead}`);
    return earlier && reminderCovers(earlier, first.slot, slots) ? [] : { ...first, userId, lead };
  });
}

/** Reminds each of these entrants of the first lock that would find a pick of theirs missing. */
export async function remind(tx: Tx, occasion: Occasion, entrants: Recipient[]) {
  const { id: poolId, name } = occasion.loaded.pool;
  const due = await findDue(tx, occasion, entrants);
  if (due.length === 0) return;

  const reminders = due.map(({ userId, count, slot, lead }) => ({
    ...wordReminder(name, count, slot, lead),
    userId,
    lead,
    slot: slot.key,
    locksAt: slot.locksAt,
    staleAt: staleAt(slot, lead),
  }));
  await tx.rows(sql`
    insert into sent_reminders (pool_id, user_id, lead, slot, locks_at)
    select ${poolId}, * from jsonb_to_recordset(${json(reminders)})
      as ("userId" uuid, lead text, slot text, "locksAt" timestamptz)
    on conflict (pool_id, user_id, lead) do update
    set slot = excluded.slot, locks_at = excluded.locks_at`);
  const pushes = reminders.map((one) => ({ ...one, message: showTimes(one.message) }));
  await queuePushes(tx, poolId, pushes);
  const about = { poolId, type: 'picks_due', thread: `due:${poolId}` } as const;
  const notices = reminders.map(({ userId, title, message }) => ({
    ...about,
    userId,
    title,
    message,
  }));
  await notify(tx, notices);
}
