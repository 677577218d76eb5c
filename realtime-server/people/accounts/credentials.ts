import { UniqueConstraintViolationException } from '@mikro-orm/core';
import { conflict, conflictAt, invalid } from '#domain/problem.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { Site, Viewer } from '#server/platform/site.ts';
import { User } from './entities.ts';
import { hashPassword } from './passwords.ts';
import { announceAccount } from './present.ts';
import { type Caller, confirmPassword, readCallingUser, withProof } from './proof.ts';
import { endSessions } from './sessions.ts';
import { lockUser, describeOtherWaysIn, reportChange, storePassword } from './ways-in.ts';

export async function changeEmail(tx: Tx, userId: string, email: string | null) {
  try {
    await tx.em.nativeUpdate(User, userId, { email });
  } catch (error) {
    if (!(error instanceof UniqueConstraintViolationException)) throw error;
    throw conflictAt('email_taken', 'email', 'Another account has that email address');
  }
  await announceAccount(tx, userId);
}

const wrongPassword = () => invalid('currentPassword', 'Current password is incorrect');

export async function changePassword(
  site: Site,
  viewer: Viewer,
  { currentPassword, newPassword }: { currentPassword: string; newPassword: string },
) {
  const { id, password: old } = await site.db.reader().em.findOneOrFail(User, viewer.id);
  if (!old) throw conflict('no_password', 'A Lightning account has no password to change');
  if (!(await confirmPassword(site, viewer, old, currentPassword))) throw wrongPassword();

  const password = await hashPassword(newPassword, id);
  await site.db.transaction(async (tx) => {
    const user = await lockUser(tx, id);
    if (user.password !== old) throw wrongPassword();
    storePassword(user, password);
    await endSessions(tx, viewer, 'others');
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
