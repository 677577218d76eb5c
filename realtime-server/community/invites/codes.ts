import { sql } from '#server/platform/database/sql.ts';
import { Db } from '#server/platform/database/database.ts';

/** A suspended person's links let nobody in, or they could invite themselves back. */
export async function isPoolInvite(db: Db, code: string) {
  const senders = await db.rows(sql`
    select from users where suspension is null and id in (
      select creator_id from pools where invite_code = ${code} and deleted_at is null
        and status in ('active', 'full')
      union all select giver_id from pool_gifts where code = ${code} and status = 'open')`);
  return senders.length > 0;
}
