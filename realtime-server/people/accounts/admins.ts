import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';

export async function adminIds(db: Db) {
  const admins = await db.rows<{ id: string }>(sql`select id from users where is_admin`);
  return admins.map(({ id }) => id);
}
