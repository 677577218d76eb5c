import { queueMails } from '#server/people/mail/queue.ts';
import type { OpenWeek } from '#domain/pools/open-weeks.ts';
import {
  reminderCovers,
  dueFrom,
  leadDue,
  type SentReminder,
  staleAt,
  wordReminder,
} from '#domain/pools/reminders.ts';
import { formatTimeIn } from '#domain/time/display.ts';
import { showTimes } from '#domain/time/timed-text.ts';
import { notify } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import type { LoadedPool } from '#server/pools/mechanics/engine.ts';
import { slotsOf } from '#server/pools/mechanics/loaded-pool.ts';
import { userIdsOf } from '#server/pools/records/ids.ts';
import { queuePushes } from './push/deliver.ts';
import { picksOwed, type Recipient } from './unpicked.ts';

type Occasion = { loaded: LoadedPool; weeks: OpenWeek[]; now: Date };

async function findDue(tx: Tx, { loaded, weeks, now }: Occasion, entrants: Recipient[]) {
  const owed = await picksOwed(tx, loaded, entrants, weeks, ({ joinedAt }, slot) => {
    const lead = leadDue(slot, now);
    // Whoever joined after a reminder's time has only just seen the lock for themselves.
    return lead !== undefined && joinedAt < dueFrom(slot, lead);
  });
  const sent = await tx.rows<SentReminder & { userId: string }>(sql`
    select user_id, lead, slot, locks_at from sent_reminders
    where pool_id = ${loaded.pool.id} and user_id = any(${userIdsOf(owed)})`);
  const lastSent = new Map(sent.map((one) => [`${one.userId} ${one.lead}`, one]));
  const slots = new Map(slotsOf(loaded).map((slot) => [slot.key, slot]));
  return owed.flatMap((own) => {
    const lead = leadDue(own.slot, now);
    const earlier = lastSent.get(`${own.userId} ${lead}`);
    return !lead || (earlier && reminderCovers(earlier, own.slot, slots)) ? [] : { ...own, lead };
  });
}

type Reminder = Record<'userId' | 'title' | 'message', string> & { staleAt: Date };

/** Each reminder is mailed, and replaces the pool's last one in the bell and on the person's phones. */
export async function sendReminders(tx: Tx, poolId: string, reminders: Reminder[]) {
  const zones = await tx.rows<{ timeZone: string; ids: string[] }>(sql`
    select time_zone, json_agg(id) as ids from users
    where id = any(${userIdsOf(reminders)}) and time_zone is not null group by 1`);
  const formatOf = new Map(
    zones.flatMap(({ timeZone, ids }) => {
      const format = formatTimeIn(timeZone);
      return ids.map((id) => [id, format] as const);
    }),
  );
  const pushes = reminders.map((one) => ({
    ...one,
    message: showTimes(one.message, formatOf.get(one.userId)),
  }));
  await queuePushes(tx, poolId, pushes);
  const mail = { kind: 'reminders', path: `/pools/${poolId}#picks` } as const;
  await queueMails(
    tx,
    reminders.map(({ title, ...one }) => ({ ...one, ...mail, subject: title })),
  );
  const about = { poolId, type: 'picks_due', thread: `due:${poolId}` } as const;
  await notify(
    tx,
    reminders.map(({ userId, title, message }) => ({ ...about, userId, title, message })),
  );
}

/** Reminds each person, once for all their entries, of the first lock that would catch one out. */
export async function remind(tx: Tx, occasion: Occasion, entrants: Recipient[]) {
  const { id: poolId, name } = occasion.loaded.pool;
  const due = await findDue(tx, occasion, entrants);
  if (due.length === 0) return;

  const reminders = due.map(({ userId, lead, ...owed }) => ({
    ...wordReminder(name, owed, lead),
    userId,
    lead,
    slot: owed.slot.key,
    locksAt: owed.slot.locksAt,
    staleAt: staleAt(owed.slot, lead),
  }));
  await tx.rows(sql`
    insert into sent_reminders (pool_id, user_id, lead, slot, locks_at)
    select ${poolId}, * from jsonb_to_recordset(${json(reminders)})
      as ("userId" uuid, lead text, slot text, "locksAt" timestamptz)
    on conflict (pool_id, user_id, lead) do update
    set slot = excluded.slot, locks_at = excluded.locks_at`);
  await sendReminders(tx, poolId, reminders);
}
