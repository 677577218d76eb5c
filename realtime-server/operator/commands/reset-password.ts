import { generatePassword, hashPassword, OPERATOR } from '#server/people/accounts/passwords.ts';
import { endEverySession } from '#server/people/accounts/sessions.ts';
import { hasCodes, reportChange, storePassword } from '#server/people/accounts/ways-in.ts';
import type { Database } from '#server/platform/database/database.ts';
import { removeCalendar } from '#server/people/accounts/calendar-address.ts';
import { lockNamedAccount } from './named-account.ts';

/**
 * Returns what to print. The account may have been taken over, so whatever an intruder could have
 * set up with the old password goes with it.
 */
export async function resetPassword(db: Database, username: string) {
  const password = generatePassword();
  const hash = await hashPassword(password, OPERATOR);
  return db.transaction(async (tx) => {
    const user = await lockNamedAccount(tx, username);
    const effects = [
      'Every device was logged out.',
      hasCodes(user) && 'The recovery codes no longer work.',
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
