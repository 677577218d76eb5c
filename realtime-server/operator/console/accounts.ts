import type { Actor } from '#server/platform/site.ts';
import { conflict } from '#domain/problem.ts';
import { recordAction } from '#server/people/admin-log.ts';
import { Pool } from '#server/pools/records/pool.ts';
import { sql } from '#server/platform/database/sql.ts';
import { User } from '#server/people/accounts/entities.ts';
import { countOf } from '#domain/text.ts';
import { announceAccount } from '#server/people/accounts/present.ts';
import { endEverySession, recheckSessions } from '#server/people/accounts/sessions.ts';
import { Tx } from '#server/platform/database/database.ts';
import { entriesOfUser, hasAdminEntrant } from '#server/pools/records/entrants.ts';
import {
  hasRecoveryCodes,
  lockUser,
  removeCalendar,
  reportChange,
  storePassword,
} from '#server/people/accounts/ways-in.ts';
import { announcePool } from '#server/pools/records/announce.ts';
import { isEnded, POOL_STATUSES } from '#domain/pools/status.ts';
import { generatePassword, hashPassword, NO_CALLER } from '#server/people/accounts/passwords.ts';

// A null `admin` means that the operator ran a command on the server.

export async function newPasswordAndHash() {
  const password = generatePassword();
  return { password, hash: await hashPassword(password, NO_CALLER) };
}

/**
 * Returns what else changed. The account may have been taken over, so whatever an intruder could
 * have set up with the old password goes with it.
 */
export async function resetPassword(tx: Tx, admin: Actor | null, userId: string, hash: string) {
  // A stolen session could otherwise take the account for good.
  if (userId === admin?.id) throw conflict('own_account', 'Change your own password in Settings');
  const user = await lockUser(tx, userId);
  const effects = [
    'Every device was logged out.',
    hasRecoveryCodes(user) && 'The recovery codes no longer work.',
    user.lightningPubkey && 'The Lightning wallet was unlinked.',
    user.lightningAddress && 'Automatic payout was turned off.',
    user.emailConfirmed && 'No mail is sent until the email address is confirmed again.',
    (await removeCalendar(tx, user.id)) && 'The calendar address no longer works.',
  ]
    .filter(Boolean)
    .join(' ');
  storePassword(user, hash);
  user.recoveryCodes = [];
  user.unsavedRecoveryCodes = [];
  user.lightningPubkey = null;
  user.lightningAddress = null;
  Object.assign(user, { emailConfirmed: false, emailToken: null, mailSecret: null });
  await endEverySession(tx, user.id);
  const message = `${effects} Choose a password of your own in Settings.`;
  await reportChange(tx, user, "The site's operator reset your password", message);
  await recordAction(tx, admin, `Reset the password of ${user.username}`, { userId });
  return effects;
}

const UNENDED = POOL_STATUSES.filter((status) => !isEnded(status));

/** Returns how many of the user's pools changed their notice that an administrator is playing. */
async function markPools(tx: Tx, user: User) {
  const entered = (await entriesOfUser(tx, user.id)).map(({ poolId }) => poolId);
  let changed = 0;
  for (const pool of await tx.em.find(Pool, { id: entered, status: UNENDED })) {
    if (pool.adminPlaying === (await hasAdminEntrant(tx, pool.id))) continue;
    pool.adminPlaying = user.isAdmin;
    announcePool(tx, pool);
    changed += 1;
  }
  return changed;
}

/** Returns a sentence that says what happened. */
export async function setRole(tx: Tx, admin: Actor | null, userId: string, isAdmin: boolean) {
  // With all of these locked, a seat that is being bought is seen here or sees the new role.
  await tx.rows(
    sql`select from pools where status = any(${UNENDED}) order by id for no key update`,
  );
  // Without this lock, two requests at once could remove the last two administrators.
  const admins = await tx.rows(sql`select from users where is_admin order by id for no key update`);
  const user = await lockUser(tx, userId);
  const { username } = user;
  if (user.isAdmin === isAdmin)
    return `${username} is ${isAdmin ? 'already' : 'not'} an administrator.`;
  if (!isAdmin && admins.length <= 1)
    throw conflict('last_admin', `${username} is the only administrator. Make another first`);
  if (user.suspension) throw conflict('suspended', `${username} is suspended. Lift that first`);
  user.isAdmin = isAdmin;
  recheckSessions(tx, userId);
  const pools = await markPools(tx, user);
  const state = `${isAdmin ? 'now' : 'no longer'} an administrator`;
  const message = isAdmin
    ? "The site's operator gave you the role. Pools that you play in say so."
    : "The site's operator took the role away.";
  await reportChange(tx, user, `You are ${state}`, message);
  await recordAction(
    tx,
    admin,
    isAdmin
      ? `Made ${username} an administrator`
      : `Took the administrator's role from ${username}`,
    { userId },
  );
  const marked =
    isAdmin && pools > 0
      ? ` Marked ${countOf(pools, 'pool')} as having an administrator playing.`
      : '';
  return `${username} is ${state}.${marked}`;
}

/** A null reason lifts the suspension. Neither touches a balance, an entry or a pick. */
export async function setSuspension(tx: Tx, admin: Actor, userId: string, reason: string | null) {
  const user = await lockUser(tx, userId);
  if (user.suspension === reason) return;
  if (user.isAdmin)
    throw conflict('is_admin', 'An administrator cannot be suspended. Take the role away first');
  user.suspension = reason;
  recheckSessions(tx, userId);
  if (reason) {
    await reportChange(
      tx,
      user,
      'Your account is suspended',
      `You can still withdraw your sats, and the picks that you made stand. The reason given: ${reason}`,
    );
  } else
    await reportChange(
      tx,
      user,
      'Your suspension is over',
      'You can join pools and make picks again.',
    );
  await recordAction(
    tx,
    admin,
    reason ? `Suspended ${user.username}: ${reason}` : `Lifted the suspension of ${user.username}`,
    { userId },
  );
}

export async function approveCreator(tx: Tx, admin: Actor, userId: string, approved: boolean) {
  const user = await lockUser(tx, userId);
  if (user.mayCreatePools === approved) return;
  user.mayCreatePools = approved;
  await announceAccount(tx, userId);
  await recordAction(
    tx,
    admin,
    `${approved ? 'Approved' : 'Stopped approving'} ${user.username} to create pools`,
    { userId },
  );
}
