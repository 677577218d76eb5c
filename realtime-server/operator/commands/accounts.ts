import { isEnded, POOL_STATUSES } from '#domain/pools/status.ts';
import { countOf, foldName } from '#domain/text.ts';
import { User } from '#server/people/accounts/entities.ts';
import { generatePassword, hashPassword, NO_CALLER } from '#server/people/accounts/passwords.ts';
import { endEverySession, recheckSessions } from '#server/people/accounts/sessions.ts';
import {
  hasRecoveryCodes,
  lockUser,
  removeCalendar,
  reportChange,
  storePassword,
} from '#server/people/accounts/ways-in.ts';
import type { Database, Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { StartupError } from '#server/platform/errors.ts';
import { announcePool } from '#server/pools/records/announce.ts';
import { entriesOfUser, hasAdminEntrant } from '#server/pools/records/entrants.ts';
import { Pool } from '#server/pools/records/pool.ts';

async function lockUserNamed(tx: Tx, username: string) {
  const user = await tx.em.findOne(User, { usernameKey: foldName(username) });
  if (!user) throw new StartupError(`No account is called ${JSON.stringify(username)}`);
  return lockUser(tx, user.id);
}

/**
 * Returns what to print. The account may have been taken over, so whatever an intruder could have
 * set up with the old password goes with it.
 */
export async function resetPassword(db: Database, username: string) {
  const password = generatePassword();
  const hash = await hashPassword(password, NO_CALLER);
  return db.transaction(async (tx) => {
    const user = await lockUserNamed(tx, username);
    const effects = [
      'Every device was logged out.',
      hasRecoveryCodes(user) && 'The recovery codes no longer work.',
      user.lightningPubkey && 'The Lightning wallet was unlinked.',
      user.lightningAddress && 'Automatic payout was turned off.',
      (await removeCalendar(tx, user.id)) && 'The calendar address no longer works.',
    ]
      .filter(Boolean)
      .join(' ');
    storePassword(user, hash);
    user.recoveryCodes = [];
    user.unsavedRecoveryCodes = [];
    user.lightningPubkey = null;
    user.lightningAddress = null;
    await endEverySession(tx, user.id);
    const message = `${effects} Choose a password of your own in Settings.`;
    await reportChange(tx, user, "The site's operator reset your password", message);
    return `New password for ${user.username}: ${password}\n${effects}`;
  });
}

const UNENDED = POOL_STATUSES.filter((status) => !isEnded(status));

/** With all of them locked, a seat that is being bought is seen here or sees the new role. */
const lockUnendedPools = (tx: Tx) =>
  tx.rows(sql`select from pools where status = any(${UNENDED}) order by id for no key update`);

/** Returns how many of the user's pools changed their notice that an administrator is playing. */
async function setRole(tx: Tx, user: User, isAdmin: boolean) {
  user.isAdmin = isAdmin;
  recheckSessions(tx, user.id);
  const entered = (await entriesOfUser(tx, user.id)).map(({ poolId }) => poolId);
  let changed = 0;
  for (const pool of await tx.em.find(Pool, { id: entered, status: UNENDED })) {
    if (pool.adminPlaying === (await hasAdminEntrant(tx, pool.id))) continue;
    pool.adminPlaying = isAdmin;
    announcePool(tx, pool);
    changed += 1;
  }
  return changed;
}

/** Returns what to print. */
export const grantAdmin = (db: Database, username: string) =>
  db.transaction(async (tx) => {
    await lockUnendedPools(tx);
    const user = await lockUserNamed(tx, username);
    if (user.isAdmin) return `${user.username} is already an administrator.`;

    const pools = await setRole(tx, user, true);
    const message = "The site's operator gave you the role. Pools that you play in say so.";
    await reportChange(tx, user, 'You are now an administrator', message);
    const marked = ` Marked ${countOf(pools, 'pool')} as having an administrator playing.`;
    return `${user.username} is now an administrator.${pools > 0 ? marked : ''}`;
  });

/** Returns what to print. */
export const revokeAdmin = (db: Database, username: string) =>
  db.transaction(async (tx) => {
    await lockUnendedPools(tx);
    // Without the lock, two of these commands at once could remove the last two administrators.
    const admins = await tx.rows(
      sql`select from users where is_admin order by id for no key update`,
    );
    const user = await lockUserNamed(tx, username);
    if (!user.isAdmin) return `${user.username} is not an administrator.`;
    if (admins.length <= 1) {
      throw new StartupError(
        `${user.username} is the only administrator. Make another with grant-admin first`,
      );
    }

    await setRole(tx, user, false);
    const message = "The site's operator took the role away.";
    await reportChange(tx, user, 'You are no longer an administrator', message);
    return `${user.username} is no longer an administrator.`;
  });
