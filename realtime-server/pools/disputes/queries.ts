import { gradersOf, isCommissioner } from '#domain/pools/policy.ts';
import type { DisputeView } from '#domain/protocol/disputes.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { Pool } from '../records/pool.ts';

const MOST_LISTED = 1000;

export async function openDisputes(db: Db, poolId?: string): Promise<DisputeView[]> {
  const rows = await db.rows<Omit<DisputeView, 'createdAt'> & { createdAt: Date }>(sql`
    select d.id, d.pool_id, p.name as pool_name, d.log_id, l.message as result, u.username,
      d.reason, d.created_at
    from pool_disputes d join pools p on p.id = d.pool_id join pool_log l on l.id = d.log_id
      join users u on u.id = d.user_id
    where d.upheld is null and p.disputed ${poolId ? sql`and p.id = ${poolId}` : sql``}
    order by d.created_at, d.id limit ${MOST_LISTED}`);
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

/** Lists the results that rest on the creator's word alone, and that this user has not disputed. */
export const disputableResults = (db: Db, pool: Pool, userId: string, logId?: number) =>
  db.rows<{ logId: number; result: string }>(sql`
    select id as log_id, message as result from (
      select distinct on (subject) * from pool_log
      where pool_id = ${pool.id} and subject is not null order by subject, id desc
    ) l
    where ${!isCommissioner(userId, pool)} and actor_id = any(${gradersOf(pool)}::uuid[])
      and subject <> all(${Object.keys(pool.rulings)}::text[]) ${logId ? sql`and id = ${logId}` : sql``}
      and subject not in (
        select id::text from pool_games
        where pool_id = ${pool.id} and result_source is distinct from 'creator')
      and not exists (select from pool_disputes where log_id = l.id and user_id = ${userId})
    order by id desc limit ${MOST_LISTED}`);

export async function disputedSubjects(db: Db, poolId: string) {
  const rows = await db.rows<{ subject: string }>(sql`
    select subject from pool_disputes d join pool_log l on l.id = d.log_id
    where d.pool_id = ${poolId} and upheld is null`);
  return new Set(rows.map(({ subject }) => subject));
}
