import { defineEntity, p } from '@mikro-orm/core';
import { noticeColumns } from '#server/people/notifications/entities.ts';
import type { Notice } from '#server/people/notifications/notify.ts';
import { reference, serialKey } from '#server/platform/database/columns.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { hotSql, sql } from '#server/platform/database/sql.ts';
import { eraseEvents, publish } from '#server/platform/streams/outbox.ts';
import { idsOf } from './ids.ts';
import { Pool } from './pool.ts';

/** A notice waits here until every entrant of its pool has been given it. */
export const Broadcast = defineEntity({
  name: 'Broadcast',
  tableName: 'broadcasts',
  properties: {
    id: serialKey(),
    poolId: reference(Pool, 'poolId'),
    ...noticeColumns,
    /** Each person's notice ends with their own recap of this week. */
    recapOf: p.text().nullable(),
    /** A large pool is told a batch at a time, and this is the last person who has been. */
    afterUser: p.uuid().nullable(),
  },
});

/** Tells every entrant just after the commit, so that a result does not wait for 10,000 notices. */
export function broadcast(
  tx: Tx,
  notice: Notice & { poolId: string; recapOf?: string | undefined },
) {
  const { poolId, type, title, message, thread = null, until = null, recapOf = null } = notice;
  tx.wakeSweep('broadcasts');
  return tx.rows(hotSql`
    insert into broadcasts (pool_id, type, title, message, thread, until, recap_of)
    values (${poolId}, ${type}, ${title}, ${message}, ${thread}, ${until}, ${recapOf})`);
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
