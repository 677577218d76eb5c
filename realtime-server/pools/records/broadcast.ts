import { defineEntity } from '@mikro-orm/core';
import { separateTimes } from '#domain/time/timed-text.ts';
import { noticeColumns } from '#server/people/notifications/entities.ts';
import { type Notice, notifyEach } from '#server/people/notifications/notify.ts';
import { reference, serialKey } from '#server/platform/database/columns.ts';
import type { Database, Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { eraseEvents, publish } from '#server/platform/streams/outbox.ts';
import { idsOf, userIdsOf } from './ids.ts';
import { Pool } from './pool.ts';

/** A notice waits here until every entrant of its pool has been given it. */
export const Broadcast = defineEntity({
  name: 'Broadcast',
  tableName: 'broadcasts',
  properties: { id: serialKey(), poolId: reference(Pool, 'poolId'), ...noticeColumns },
});

/** Tells every entrant just after the commit, so that a result does not wait for 10,000 notices. */
export function broadcast(tx: Tx, notice: Notice & { poolId: string }) {
  tx.em.create(Broadcast, notice);
  tx.wakeSweep('broadcasts');
}

async function deliverNext(tx: Tx): Promise<boolean> {
  const [notice] = await tx.rows<Notice>(sql`
    delete from broadcasts
    where id = (select id from broadcasts order by id limit 1 for update skip locked)
    returning pool_id, type, title, message, thread, until`);
  if (!notice) return false;
  const { message, times } = separateTimes(notice.message);
  // Skips those who have the same words unread already, as most do after a second result.
  const entrants = await tx.rows<{ userId: string }>(sql`
    select distinct user_id from pool_participants e where pool_id = ${notice.poolId} and not exists (
      select from notifications n where n.user_id = e.user_id and not n.read
        and n.thread = ${notice.thread} and n.message = ${message}
        and coalesce(n.times, 'null') = ${json(times)})`);
  await notifyEach(tx, userIdsOf(entrants), notice);
  return true;
}

export async function deliverBroadcasts(db: Database) {
  let more = (await db.reader().em.count(Broadcast)) > 0;
  while (more) more = await db.transaction(deliverNext);
}

/** Takes a thread's notices out of the bells, and returns those that it removed. */
export async function removeFromBells(tx: Tx, thread: string, condition = sql`true`) {
  const removed = await tx.rows<{ id: string; userId: string }>(sql`
    delete from notifications where thread = ${thread} and ${condition} returning id, user_id`);
  for (const { id, userId } of removed)
    publish(tx, `user:${userId}`, 'notification:deleted', { id });
  return removed;
}

/** Waits for a delivery that is under way, so that the next statement sees what it wrote. */
export const cancelBroadcast = (tx: Tx, thread: string) =>
  tx.rows(sql`delete from broadcasts where thread = ${thread}`);

/** Takes a notice out of every bell, read or not, and out of the events kept for replay. */
export async function retractBroadcast(tx: Tx, thread: string) {
  await cancelBroadcast(tx, thread);
  const removed = await removeFromBells(tx, thread);
  const streams = removed.map(({ userId }) => `user:${userId}`);
  await eraseEvents(tx, streams, 'notification:created', idsOf(removed));
}
