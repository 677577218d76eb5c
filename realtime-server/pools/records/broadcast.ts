import { NOTICES_AT_ONCE } from '#server/people/notifications/crowds.ts';
import type { Site } from '#server/platform/site.ts';
import { queueMails } from '#server/people/mail/queue.ts';
import { defineEntity, p } from '@mikro-orm/core';
import { separateTimes } from '#domain/time/timed-text.ts';
import { noticeColumns } from '#server/people/notifications/entities.ts';
import { notify, type Notice } from '#server/people/notifications/notify.ts';
import { reference, serialKey } from '#server/platform/database/columns.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { hotSql, json, sql } from '#server/platform/database/sql.ts';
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
  tx.em.create(Broadcast, notice);
  tx.wakeSweep('broadcasts');
}

type WordsFor = (userId: string) => string;
type WordRecaps = (poolId: string, week: string) => Promise<WordsFor | undefined>;

type Waiting = Notice & Record<'recapOf' | 'afterUser', string | null> & { poolName: string };

/** Tells the next batch of entrants, and returns whether any others remain. */
async function deliver(tx: Tx, id: number, recapFor: WordsFor | undefined) {
  const [waiting] = await tx.rows<Waiting>(hotSql`
    select pool_id, type, title, message, thread, until, recap_of, after_user,
      (select name from pools where id = pool_id) as pool_name
    from broadcasts where id = ${id} for update`);
  if (!waiting) return false;
  const { recapOf: week, poolName, afterUser, ...notice } = waiting;
  const { message, times } = separateTimes(notice.message);
  const batch = await tx.rows<{ userId: string; told: boolean | null }>(sql`
    select user_id, (
      select n.message = ${message} and coalesce(n.times, 'null') = ${json(times)}
      from notifications n where n.user_id = e.user_id and not n.read and n.thread = ${notice.thread}
    ) as told from (
      select distinct user_id from pool_participants
      where pool_id = ${notice.poolId} ${afterUser ? sql`and user_id > ${afterUser}` : sql``}
      order by user_id limit ${NOTICES_AT_ONCE}
    ) e order by user_id`);
  // After a second result, most have the same words unread already.
  const entrants = batch.filter(({ told }) => !told);
  const last = batch[NOTICES_AT_ONCE - 1];
  await tx.rows(
    last
      ? hotSql`update broadcasts set after_user = ${last.userId} where id = ${id}`
      : hotSql`delete from broadcasts where id = ${id}`,
  );
  const wordsFor: WordsFor = (userId) =>
    recapFor ? `${notice.message} ${recapFor(userId)}` : notice.message;
  const notices = entrants.map(({ userId }) => ({ userId, ...notice, message: wordsFor(userId) }));
  await notify(tx, notices);
  if (week !== null) {
    const mail = {
      kind: 'recaps',
      subject: `${week} recap: ${poolName}`,
      path: `/pools/${notice.poolId}#leaderboard`,
    } as const;
    await queueMails(
      tx,
      notices.map((own) => ({ ...mail, userId: own.userId, message: own.message })),
    );
  }
  return last !== undefined;
}

/** A recap is worked out before its transactions, since it reads tables that are cached. */
export async function deliverBroadcasts({ db, stopping }: Site, wordRecaps: WordRecaps) {
  while (!stopping.aborted) {
    const [next] = await db
      .reader()
      .rows<{ id: number; poolId: string; recapOf: string | null }>(
        hotSql`select id, pool_id, recap_of from broadcasts order by id limit 1`,
      );
    if (!next) return;
    const recapFor =
      next.recapOf === null ? undefined : await wordRecaps(next.poolId, next.recapOf);
    let more = true;
    while (more && !stopping.aborted)
      more = await db.transaction((tx) => deliver(tx, next.id, recapFor));
  }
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
