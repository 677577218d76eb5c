import { nameOfAddress, readAddress } from '#domain/money/destinations.ts';
import type { User } from '#server/people/accounts/entities.ts';
import { announceAccount } from '#server/people/accounts/present.ts';
import { type Caller, type Proof, readAccount, withProof } from '#server/people/accounts/proof.ts';
import { lockAccount } from '#server/people/accounts/ways-in.ts';
import { notify } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { lookUpAddress } from '../lightning/address.ts';
import type { MoneySite } from '../site.ts';

async function storeAddress(tx: Tx, user: User, address: string | null) {
  if (address !== user.lightningAddress) {
    user.lightningAddress = address;
    await notify(tx, [
      {
        userId: user.id,
        poolId: null,
        type: 'payout_address_changed',
        title: 'Automatic payout changed',
        message: address
          ? `Your prizes now go to ${nameOfAddress(address)}.`
          : 'Your prizes now stay in your balance.',
      },
    ]);
  }
  return announceAccount(tx, user.id);
}

/** An address takes every future prize, so a session alone cannot set one. It may remove one. */
export async function savePayoutAddress(
  caller: Caller<MoneySite>,
  { lightningAddress, password, k1 }: Proof & { lightningAddress: string | null },
) {
  const { site, viewer } = caller;
  if (!lightningAddress) {
    return site.db.transaction(async (tx) =>
      storeAddress(tx, await lockAccount(tx, viewer.id), null),
    );
  }
  const address = readAddress('lightningAddress', lightningAddress);
  await site.limits.spend('withdrawals', viewer.id);
  await lookUpAddress(site, address);
  // Last, since the password may be changed while the address's server takes its time.
  return withProof(
    caller,
    await readAccount(caller),
    { password, k1, walletWillDo: true },
    (tx, user) => storeAddress(tx, user, address),
  );
}
