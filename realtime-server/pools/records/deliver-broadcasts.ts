import { BEFORE_EVERYONE } from './ids.ts';
import { type Mail, queueMails } from '#server/people/mail/queue.ts';
import type { Row } from '#server/platform/database/columns.ts';
import { groupBy } from '#domain/collections.ts';
import { NOTICES_AT_ONCE } from '#server/people/notifications/crowds.ts';
import type { Site } from '#server/platform/site.ts';
import { hotSql, json } from '#server/platform/database/sql.ts';
import { Db, Tx } from '#server/platform/database/database.ts';
import { separateTimes } from '#domain/time/timed-text.ts';
import { type Notice, notify } from '#server/people/notifications/notify.ts';
import { setTimeout as sleep } from 'node:timers/promises';
type WordsFor = (userId: string) => string;
type WordRecaps = (poolId: string, week: string) => Promise<WordsFor | undefined>;

interface Queued {
  id: number;
  poolId: string;
  thread: string | null;
  recapOf: string | null;
  entries: number;
  /** This is true while some pool has yet to follow a change to a fixture. */
  moreToCome: boolean;
}
type Waiting = Required<Notice> &
  Pick<Queued, 'id' | 'poolId' | 'recapOf'> & { poolName: string; afterUser: string | null };

const BROADCASTS_AT_ONCE = 50;
const GATHERING_MS = 100;

/** Returns the oldest broadcast, and those after it that fit in one batch of notices with it. */
async function nextBatch(db: Db) {
  const oldest = await db.rows<Queued>(hotSql`
    select id, pool_id, thread, recap_of,
      (select current_participants from pools where id = pool_id) as entries,
      exists (select from fixture_news) as more_to_come
    from broadcasts order by id limit ${BROADCASTS_AT_ONCE}`);
  const batch: Queued[] = [];
  let entries = 0;
  for (const next of oldest) {
    entries += next.entries;
    // One statement cannot write two notices on the same thread to the same person.
    const repeats = next.thread !== null && batch.some(({ thread }) => thread === next.thread);
    if (batch.length > 0 && (repeats || entries > NOTICES_AT_ONCE)) break;
    batch.push(next);
  }
  return batch;
}

/** Lists each broadcast's next readers, and says which of them have the same words unread. */
function nextReaders(tx: Tx, waiting: readonly Row<Waiting>[]) {
  const wanted = waiting.map(({ id, poolId, thread, afterUser, message }) => ({
    id,
    poolId,
    thread,
    afterUser: afterUser ?? BEFORE_EVERYONE,
    ...separateTimes(message),
  }));
  return tx.rows<{ id: number; userId: string; told: boolean | null }>(hotSql`
    select b.id, user_id, (
      select n.message = b.message and n.times is not distinct from b.times
      from notifications n where n.user_id = e.user_id and not n.read and n.thread = b.thread
    ) as told
    from jsonb_to_recordset(${json(wanted)})
      as b (id bigint, "poolId" uuid, thread text, "afterUser" uuid, message text, times jsonb),
    lateral (
      select distinct user_id from pool_participants
      where pool_id = b."poolId" and user_id > b."afterUser"
      order by user_id limit ${NOTICES_AT_ONCE}
    ) e order by user_id`);
}

/** Tells the next readers of these broadcasts, and returns whether any others remain. */
async function deliver(tx: Tx, recaps: ReadonlyMap<number, WordsFor | undefined>) {
  const waiting = await tx.rows<Waiting>(hotSql`
    select id, pool_id, type, title, message, thread, until, recap_of, after_user,
      (select name from pools where id = pool_id) as pool_name
    from broadcasts where id = any(${[...recaps.keys()]}) order by id for update`);
  const readersOf = groupBy(await nextReaders(tx, waiting), ({ id }) => id);
  const finished: number[] = [];
  const notices: (Notice & { userId: string })[] = [];
  const mails: (Mail & { kind: 'recaps' })[] = [];
  for (const { id, recapOf: week, poolName, afterUser: _after, ...notice } of waiting) {
    const [readers = [], recapFor] = [readersOf.get(id), recaps.get(id)];
    const last = readers[NOTICES_AT_ONCE - 1];
    if (last)
      await tx.rows(hotSql`update broadcasts set after_user = ${last.userId} where id = ${id}`);
    else finished.push(id);
    const [subject, path] = [`${week} recap: ${poolName}`, `/pools/${notice.poolId}#leaderboard`];
    // After a second result, most have the same words unread already.
    for (const { userId } of readers.filter(({ told }) => !told)) {
      const message = recapFor ? `${notice.message} ${recapFor(userId)}` : notice.message;
      notices.push({ userId, ...notice, message });
      if (week !== null) mails.push({ userId, kind: 'recaps', subject, path, message });
    }
  }
  if (finished.length > 0)
    await tx.rows(hotSql`delete from broadcasts where id = any(${finished})`);
  await notify(tx, notices);
  await queueMails(tx, mails);
  return finished.length < waiting.length;
}

/** A recap is worked out before its transactions, since it reads tables that are cached. */
export async function deliverBroadcasts({ db, stopping }: Site, wordRecaps: WordRecaps) {
  while (!stopping.aborted) {
    const batch = await nextBatch(db.reader());
    if (batch.length === 0) return;
    const recaps = new Map<number, WordsFor | undefined>();
    for (const { id, poolId, recapOf } of batch)
      recaps.set(id, recapOf === null ? undefined : await wordRecaps(poolId, recapOf));
    let more = true;
    while (more && !stopping.aborted) more = await db.transaction((tx) => deliver(tx, recaps));
    // A result that is reaching many pools is told to several at once, which leaves it more time.
    if (batch[0]?.moreToCome) await sleep(GATHERING_MS);
  }
}
