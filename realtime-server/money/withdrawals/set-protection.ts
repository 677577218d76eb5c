import { readAccount, withProof, type Caller, type Proof } from '#server/people/accounts/proof.ts';
import { reportChange } from '#server/people/accounts/ways-in.ts';
import { closeLink } from './open-links.ts';

/** Turning it on takes proof too, so that nobody locks up their sats with a forgotten password. */
export async function setProtection(
  caller: Caller,
  { enabled, password, k1 }: Proof & { enabled: boolean },
) {
  const proof = { password, k1, walletWillDo: true };
  return withProof(caller, await readAccount(caller), proof, async (tx, user) => {
    user.balanceProtected = enabled;
    if (!enabled) {
      const message = 'Any device that is logged in can withdraw or spend it without asking.';
      return reportChange(tx, user, 'Balance protection is off', message);
    }
    // A withdraw link that is open already was made without proof.
    await closeLink(tx, user.id);
    const message =
      "Withdrawing or spending it now takes your password or your wallet's signature.";
    return reportChange(tx, user, 'Balance protection is on', message);
  });
}
