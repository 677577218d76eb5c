import { notifySecurity } from '#server/people/notifications/notify.ts';
import { nameOfAddress, readAddress } from '#domain/money/destinations.ts';
import type { User } from '#server/people/accounts/entities.ts';
import { announceAccount } from '#server/people/accounts/present.ts';
import { type Proof, withPasswordOrWallet } from '#server/people/accounts/proof.ts';
import { lockUser, reportChange } from '#server/people/accounts/ways-in.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { Caller } from '#server/platform/http/handlers.ts';
import { lookUpAddress } from '../lightning/address.ts';
import type { MoneySite } from '../site.ts';
import { cancelLink } from './links.ts';

async function storeAddress(tx: Tx, user: User, address: string | null) {
  if (address !== user.lightningAddress) {
    user.lightningAddress = address;
    await notifySecurity(tx, user.id, {
      type: 'payout_address_changed',
      title: 'Automatic payout changed',
      message: address
        ? `Your prizes now go to ${nameOfAddress(address)}.`
        : 'Your prizes now stay in your balance.',
    });
  }
  return announceAccount(tx, user.id);
}

/** An address takes every future prize, so a session alone cannot set one. It may remove one. */
export async function savePayoutAddress(
  caller: Caller<MoneySite>,
  { lightningAddress, ...proof }: Proof & { lightningAddress: string | null },
) {
  const { site, viewer } = caller;
  if (!lightningAddress) {
    return site.db.transaction(async (tx) => storeAddress(tx, await lockUser(tx, viewer.id), null));
  }
  const address = readAddress('lightningAddress', lightningAddress);
  await site.limits.spend('withdrawals', viewer.id);
  await lookUpAddress(site, address);
  // The proof comes last, since the password may change while the address's server is answering.
  return withPasswordOrWallet(caller, proof, (tx, user) => storeAddress(tx, user, address));
}

/** Turning protection on takes proof too, so that a forgotten password cannot lock up any sats. */
export function setProtection(caller: Caller, { enabled, ...proof }: Proof & { enabled: boolean }) {
  return withPasswordOrWallet(caller, proof, async (tx, user) => {
    user.balanceProtected = enabled;
    if (!enabled) {
      const message = 'Any device that is logged in can withdraw or spend it without asking.';
      return reportChange(tx, user, 'Balance protection is off', message);
    }
    // A withdraw link that is open already was made without proof.
    await cancelLink(tx, user.id);
    const message =
      "Withdrawing or spending it now takes your password or your wallet's signature.";
    return reportChange(tx, user, 'Balance protection is on', message);
  });
}
