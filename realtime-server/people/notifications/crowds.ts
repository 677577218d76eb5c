import { Db, Tx } from '#server/platform/database/database.ts';
import type { Site } from '#server/platform/site.ts';
import { serialKey } from '#server/platform/database/columns.ts';
import { type Notice, notify } from './notify.ts';
import { chunksOf, groupBy } from '#domain/collections.ts';
import { hotSql, json, sql } from '#server/platform/database/sql.ts';
import { defineEntity, p } from '@mikro-orm/core';

/** This many notices are written in one statement, which keeps no request waiting for long. */
export const NOTICES_AT_ONCE = 500;
const WRITTEN_AT_ONCE_UP_TO = 100;

type ForEach = Notice & { userIds: string[] };

/** Each row holds notices whose change has been committed, and that have yet to reach their bells. */
export const QueuedNotices = defineEntity({
  name: 'QueuedNotices',
  tableName: 'queued_notices',
  properties: { id: serialKey(), notices: p.json<ForEach[]>() },
});

const anyQueued = async (db: Db) =>
  (await db.rows(hotSql`select from queued_notices limit 1`)).length > 0;

/** Notifies a few people at once, and a crowd just after the commit, so that no change waits for it. */
export async function notifyCrowd(tx: Tx, notices: readonly (Notice & { userId: string })[]) {
  // A correction must not overtake the notice that it corrects.
  if (notices.length <= WRITTEN_AT_ONCE_UP_TO && !(await anyQueued(tx))) return notify(tx, notices);
  for (const batch of chunksOf(notices, NOTICES_AT_ONCE)) {
    const alike = groupBy(batch, ({ type, title, message, poolId, thread, until }) =>
      [type, title, message, poolId, thread, until?.getTime()].join('\n'),
    );
    const stored = [...alike.values()].map((same) => ({
      ...same[0],
      userId: undefined,
      userIds: same.map(({ userId }) => userId),
    }));
    await tx.rows(hotSql`insert into queued_notices (notices) values (${json(stored)})`);
  }
  tx.wakeSweep('notices');
}

async function deliverNext(tx: Tx) {
  const [queued] = await tx.rows<{ notices: ForEach[] }>(sql`
    delete from queued_notices where id = (select min(id) from queued_notices) returning notices`);
  await notify(
    tx,
    queued?.notices.flatMap(({ userIds, ...notice }) =>
      userIds.map((userId) => ({ userId, ...notice })),
    ) ?? [],
  );
}

export async function deliverQueuedNotices({ db, stopping }: Site) {
  while (!stopping.aborted && (await anyQueued(db.reader()))) await db.transaction(deliverNext);
}
