import type { IncomingMessage } from 'node:http';
import { forbidden, invalid } from '#domain/problem.ts';
import { confirmPassword } from '../accounts/confirm-password.ts';
import { User } from '../accounts/entities.ts';
import { announceAccount } from '../accounts/present.ts';
import type { Viewer } from '../accounts/sessions.ts';
import { lookUpAddress } from '../lightning/address.ts';
import { notify } from '../notifications/notify.ts';
import type { Site } from '../platform/site.ts';
import { redeemRequest } from '../wallet-login/requests.ts';

interface Change {
  lightningAddress: string | null;
  password?: string | null | undefined;
  k1?: string | null | undefined;
}

async function checkPassword(site: Site, viewer: Viewer, user: User, password: Change['password']) {
  if (!user.password) throw invalid('k1', 'Sign with your wallet to save an address');
  if (!password) throw invalid('password', 'Password is required');
  if (!(await confirmPassword(site, viewer, user.password, password))) {
    throw forbidden('Password is incorrect', { password: 'Password is incorrect' });
  }
}

/** An address takes every future prize, so a session alone cannot set one. It may remove one. */
export async function savePayoutAddress(
  site: Site,
  viewer: Viewer,
  { lightningAddress, password, k1 }: Change,
  browser: IncomingMessage,
) {
  const user = await site.db.reader().em.findOneOrFail(User, viewer.id);
  if (lightningAddress) {
    if (!k1) await checkPassword(site, viewer, user, password);
    await site.limits.spend('withdrawals', viewer.id);
    await lookUpAddress(site, lightningAddress);
  }

  return site.db.transaction(async (tx) => {
    if (lightningAddress && k1 && (await redeemRequest(tx, k1, browser)) !== user.lightningPubkey) {
      throw forbidden("That signature is not from this account's wallet");
    }
    await tx.em.nativeUpdate(User, viewer.id, { lightningAddress });
    if (lightningAddress !== user.lightningAddress) {
      const message = lightningAddress
        ? `Your prizes now go to ${lightningAddress}.`
        : 'Your prizes now stay in your balance.';
      await notify(tx, [
        {
          userId: viewer.id,
          poolId: null,
          type: 'payout_address_changed',
          title: 'Automatic payout changed',
          message,
        },
      ]);
    }
    return { user: await announceAccount(tx, viewer.id) };
  });
}
