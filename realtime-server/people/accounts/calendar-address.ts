import type { Db, Writer } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { newToken } from '#server/platform/tokens.ts';
import { CalendarFeed } from './entities.ts';

export const calendarSecretOf = async (db: Db, userId: string) =>
  (await db.em.findOne(CalendarFeed, { userId }))?.secret ?? null;

/** The address that it replaces stops working. */
export async function newCalendarSecret(db: Writer, userId: string) {
  const secret = newToken();
  await db.rows(sql`
    insert into calendar_feeds (user_id, secret) values (${userId}, ${secret})
    on conflict (user_id) do update set secret = excluded.secret`);
  return secret;
}

/** Says whether there was one. */
export const removeCalendar = async (db: Writer, userId: string) =>
  (await db.em.nativeDelete(CalendarFeed, { userId })) > 0;
