import type { Actor } from '#server/platform/site.ts';
import type { PageQuery } from '#domain/protocol/fields.ts';
import type { LogKind, LogLineView } from '#domain/protocol/pool-views.ts';
import { presentTimed, separateTimes, type TimedText } from '#domain/time/timed-text.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { hotSql, json, sql } from '#server/platform/database/sql.ts';
import { upperBoundOf, pageOf } from '#server/platform/http/paging.ts';
import { publish } from '#server/platform/streams/outbox.ts';

type LogRow = Omit<LogLineView, 'createdAt'> & TimedText & { createdAt: Date };

const present = ({ times, ...row }: LogRow): LogLineView => ({
  ...row,
  ...presentTimed({ ...row, times }),
  createdAt: row.createdAt.toISOString(),
});

/** Records who did what, for every member to read. A null actor is the site itself. */
export async function appendToLog(
  tx: Tx,
  poolId: string,
  actor: Actor | null,
  lines: readonly { kind: LogKind; message: string; subject?: string }[],
) {
  if (lines.length === 0) return;
  const stored = lines.map((line) => ({ ...line, ...separateTimes(line.message) }));
  const rows = await tx.rows<LogRow>(hotSql`
    insert into pool_log (pool_id, actor_id, kind, message, times, subject, created_at)
    select ${poolId}, ${actor?.id ?? null}, kind, message, times, subject, ${tx.now()}
    from jsonb_to_recordset(${json(stored)}) as (kind text, message text, times jsonb, subject text)
    returning id, kind, message, times, created_at, ${actor?.username ?? null}::text as actor`);
  publish(tx, `members:${poolId}`, 'log:appended', { lines: rows.map(present) });
}

export async function readLog(db: Db, poolId: string, { limit, cursor }: PageQuery) {
  const rows = await db.rows<LogRow>(sql`
    select l.id, l.kind, l.message, l.times, l.created_at, u.username as actor
    from pool_log l left join users u on u.id = l.actor_id
    where l.pool_id = ${poolId} and l.id < ${upperBoundOf(cursor)}
    order by l.id desc limit ${limit + 1}`);
  const { items, nextCursor } = pageOf(rows, limit, ({ id }) => id);
  return { log: items.map(present), nextCursor };
}
