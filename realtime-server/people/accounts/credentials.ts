import { conflict, invalid } from '#domain/problem.ts';
import type { Caller } from '#server/platform/http/handlers.ts';
import { hashPassword } from './passwords.ts';
import { confirmPassword, readCallingUser, withProof } from './proof.ts';
import { endSessions } from './sessions.ts';
import { describeOtherWaysIn, lockUser, reportChange, storePassword } from './ways-in.ts';

const wrongPassword = () => invalid('currentPassword', 'Current password is incorrect');

export async function changePassword(
  caller: Caller,
  { currentPassword, newPassword }: { currentPassword: string; newPassword: string },
) {
  const { id, password: old } = await readCallingUser(caller);
  if (!old) throw conflict('no_password', 'A Lightning account has no password to change');
  if (!(await confirmPassword(caller, old, currentPassword))) throw wrongPassword();

  const password = await hashPassword(newPassword, id);
  await caller.site.db.transaction(async (tx) => {
    const user = await lockUser(tx, id);
    if (user.password !== old) throw wrongPassword();
    storePassword(user, password);
    await endSessions(tx, caller.viewer, 'others');
    const message = `Every other device was logged out.${await describeOtherWaysIn(tx, user)}`;
    await reportChange(tx, user, 'Your password was changed', message);
  });
}

/** Gives a first password to an account that only a wallet can open. */
export async function setPassword(
  caller: Caller,
  { k1, newPassword }: Record<'k1' | 'newPassword', string>,
) {
  const seen = await readCallingUser(caller);
  if (seen.password) throw conflict('has_password', 'This account already has a password');
  const password = await hashPassword(newPassword, seen.id);
  return withProof(caller, seen, { k1 }, async (tx, user) => {
    storePassword(user, password);
    await endSessions(tx, caller.viewer, 'others');
    const message = `You can now log in as ${user.username}, as well as with your wallet.`;
    return reportChange(tx, user, 'A password was set', message);
  });
}
