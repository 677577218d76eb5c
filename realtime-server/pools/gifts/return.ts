import { groupBy, sum } from '#domain/collections.ts';
import { formatSats } from '#domain/money/sats.ts';
import type { PaymentType } from '#domain/protocol/payments.ts';
import { countOf } from '#domain/text.ts';
import { userAccount } from '#server/money/ledger/accounts.ts';
import { post } from '#server/money/ledger/post.ts';
import { cancelInvoices } from '#server/money/payments/cancel-invoices.ts';
import { notify } from '#server/people/notifications/notify.ts';
import { Tx } from '#server/platform/database/database.ts';
import { announcePool } from '../records/announce.ts';
import { Gift, giftAccount } from '../records/gifts.ts';
import type { Pool } from '../records/pool.ts';

/** Gives open gifts back to whoever paid for them. The pool's row must be locked. */
export async function giveBack(tx: Tx, pool: Pool, gifts: Gift[]) {
  const back = { kind: 'gift_return', from: giftAccount(pool.id), poolId: pool.id } as const;
  await post(
    tx,
    gifts.map(({ id, giverId, sats }) => ({
      ...back,
      key: `gift-return:${id}`,
      to: userAccount(giverId),
      sats,
    })),
  );
  for (const gift of gifts) gift.status = 'returned';
  pool.openGifts -= gifts.length;
  announcePool(tx, pool);
}

/** Returns unclaimed gifts, but for those of `keptFor`. `why` is a sentence with no full stop. */
export async function returnGifts(tx: Tx, pool: Pool, why: string, keptFor: string[] = []) {
  if (pool.openGifts === 0) return;
  const open = await tx.em.find(Gift, {
    poolId: pool.id,
    status: 'open',
    giverId: { $nin: keptFor },
  });
  await giveBack(tx, pool, open);
  const notices = [...groupBy(open, ({ giverId }) => giverId)].map(([userId, own]) => {
    const what = countOf(own.length, 'unclaimed gift entry', 'unclaimed gift entries');
    const paid = formatSats(sum(own.map(({ sats }) => sats)));
    const message = `${why}, so ${paid} for ${what} in ${pool.name} went back to your balance.`;
    const poolId = pool.deletedAt ? null : pool.id;
    return { userId, poolId, type: 'refund', title: 'Gift returned', message } as const;
  });
  await notify(tx, notices);
}

/** Cancels the open invoices of these types, or else of all, and returns the unclaimed gifts. */
export async function withdrawOffers(tx: Tx, pool: Pool, why: string, types?: PaymentType[]) {
  await cancelInvoices(tx, pool.id, why, types);
  await returnGifts(tx, pool, why);
}
