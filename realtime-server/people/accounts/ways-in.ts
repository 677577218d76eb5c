import { notifySecurity } from '../notifications/notify.ts';
import type { Db, Tx, Writer } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { newToken } from '#server/platform/tokens.ts';
import { CalendarFeed, User } from './entities.ts';
import { announceAccount } from './present.ts';

/** Changes to an account's password, wallet and codes take turns, and logins wait for them. */
export async function lockUser(tx: Tx, userId: string): Promise<User> {
  await tx.rows(sql`select from users where id = ${userId} for no key update`);
  return tx.em.findOneOrFail(User, userId, { refresh: true });
}

export function storePassword(user: User, hash: string) {
  user.password = hash;
  if (user.authType === 'lightning') user.authType = 'username';
}

export const hasRecoveryCodes = (user: User) =>
  user.recoveryCodes.length + user.unsavedRecoveryCodes.length > 0;

/** A new password does not shut out an intruder who has left themselves another way in. */
export async function describeOtherWaysIn(tx: Tx, user: User) {
  const { id, lightningPubkey } = user;
  return [
    lightningPubkey && ' The linked Lightning wallet can still log in.',
    hasRecoveryCodes(user) && ' Unused recovery codes still work.',
    (await calendarSecretOf(tx, id)) && ' Your calendar address still works.',
  ]
    .filter(Boolean)
    .join('');
}

/** These notices have no thread, so that a later one cannot hide an earlier one. */
export async function reportChange(tx: Tx, user: User, title: string, message: string) {
  await notifySecurity(tx, user.id, { type: 'account_changed', title, message });
  return announceAccount(tx, user.id);
}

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

/** Returns whether the user had a calendar address. */
export const removeCalendar = async (db: Writer, userId: string) =>
  (await db.em.nativeDelete(CalendarFeed, { userId })) > 0;
