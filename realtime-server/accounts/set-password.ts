import { conflict } from '#domain/problem.ts';
import { hashPassword } from './passwords.ts';
import { readAccount, withProof, type Caller } from './proof.ts';
import { endSessions } from './sessions.ts';
import { reportChange, storePassword } from './ways-in.ts';

/** Gives a first password to an account that only a wallet can open. */
export async function setPassword(
  caller: Caller,
  { k1, newPassword }: Record<'k1' | 'newPassword', string>,
) {
  const seen = await readAccount(caller);
  if (seen.password) throw conflict('has_password', 'This account already has a password');
  const password = await hashPassword(newPassword);
  return withProof(caller, seen, { k1 }, async (tx, user) => {
    storePassword(user, password);
    await endSessions(tx, caller.viewer, 'others');
    const message = `You can now log in as ${user.username}, as well as with your wallet.`;
    return reportChange(tx, user, 'A password was set', message);
  });
}
