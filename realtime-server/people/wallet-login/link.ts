import { conflict } from '#domain/problem.ts';
import type { Caller } from '#server/platform/http/handlers.ts';
import { User } from '../accounts/entities.ts';
import { readCallingUser, withProof } from '../accounts/proof.ts';
import { endSessions } from '../accounts/sessions.ts';
import { reportChange } from '../accounts/ways-in.ts';
import { rememberHost } from './host.ts';
import { lockWalletKey, redeemLoginRequest } from './requests.ts';

const alreadyLinked = () =>
  conflict('wallet_linked', 'This account already has a wallet. Unlink that one first');

export async function linkWallet(
  caller: Caller,
  { k1, password }: Record<'k1' | 'password', string>,
) {
  const seen = await readCallingUser(caller);
  if (seen.lightningPubkey) throw alreadyLinked();
  return withProof(caller, seen, { password }, async (tx, user) => {
    if (user.lightningPubkey) throw alreadyLinked();
    const lightningPubkey = await redeemLoginRequest(tx, k1, caller.request);
    await lockWalletKey(tx, lightningPubkey);
    if (await tx.em.count(User, { lightningPubkey })) {
      throw conflict('wallet_taken', 'That wallet belongs to another account');
    }
    await rememberHost(tx);
    user.lightningPubkey = lightningPubkey;
    const message = 'It can now log in to your account. If it is not yours, unlink it in Settings.';
    return reportChange(tx, user, 'A Lightning wallet was linked', message);
  });
}

export async function unlinkWallet(caller: Caller, { password }: { password: string }) {
  const seen = await readCallingUser(caller);
  if (!seen.password) {
    throw conflict('last_way_in', 'Set a password first: this wallet is your only way to log in');
  }
  return withProof(caller, seen, { password }, async (tx, user) => {
    if (!user.lightningPubkey) throw conflict('no_wallet', 'This account has no wallet to unlink');
    user.lightningPubkey = null;
    // Any of the other sessions may have been started by that wallet.
    await endSessions(tx, caller.viewer, 'others');
    const message = 'It can no longer log in, and every other device was logged out.';
    return reportChange(tx, user, 'Your Lightning wallet was unlinked', message);
  });
}
