import { randomUUID } from 'node:crypto';
import { roomForGifts } from '#domain/pools/entries.ts';
import { JOIN_REFUSALS, whyCannotJoin } from '#domain/pools/joining.ts';
import { may, refusalOf } from '#domain/pools/policy.ts';
import { conflict, forbidden } from '#domain/problem.ts';
import { countOf } from '#domain/text.ts';
import { userAccount } from '#server/money/ledger/accounts.ts';
import { post } from '#server/money/ledger/post.ts';
import type { Purchase } from '../purchases/purchase.ts';
import { announcePool } from '../records/announce.ts';
import { Gift, giftAccount } from '../records/gifts.ts';
import { guestStatus, newInviteCode } from '../records/guests.ts';

const tooFewSeats = (room: number) =>
  conflict(
    'too_few_seats',
    room > 0
      ? `This pool had room for only ${countOf(room, 'more gift')}`
      : 'You have an unclaimed gift for every entry that is left',
  );

/** A gift's fee is held beside the pot until someone claims it. It reserves no seat. */
export const gifts: Purchase<{ count: number }, string[]> = {
  async offer(db, pool, { userId, quantity }) {
    // A gift lets its claimer in, so in a private pool it is as good as an invite.
    if (pool.visibility === 'private' && !may({ id: userId }, 'invite', pool))
      return { refusal: refusalOf('invite') };
    if (pool.entryFee === 0)
      return { refusal: conflict('nothing_to_pay', 'Entry is free, so an invite will do') };
    const bar = whyCannotJoin(pool, db.now());
    if (bar) return { refusal: conflict(bar, JOIN_REFUSALS[bar]) };
    if ((await guestStatus(db, pool.id, userId)) === 'barred')
      return { refusal: forbidden('You were removed from this pool') };
    const unclaimed = await db.em.count(Gift, { poolId: pool.id, giverId: userId, status: 'open' });
    const count = Math.min(quantity ?? 1, roomForGifts(pool, unclaimed));
    if (count === 0) return { refusal: tooFewSeats(0) };
    const shortfall = count < (quantity ?? 1) ? tooFewSeats(count) : undefined;
    return { sats: count * pool.entryFee, count, shortfall };
  },

  async deliver(tx, pool, { userId: giverId }, { count }) {
    const { id: poolId, entryFee: sats } = pool;
    const ids = Array.from({ length: count }, () => randomUUID());
    const payment = { kind: 'gift', from: userAccount(giverId), to: giftAccount(poolId) } as const;
    await post(
      tx,
      ids.map((id) => ({ ...payment, key: `gift:${id}`, sats, poolId })),
    );
    const gift = { poolId, giverId, sats, status: 'open', createdAt: tx.now() } as const;
    for (const id of ids) tx.em.create(Gift, { ...gift, id, code: newInviteCode() });
    pool.openGifts += count;
    announcePool(tx, pool);
    return ids;
  },

  receipt: (pool, offer) =>
    `The page of ${pool.name} has the link for ${offer?.count === 1 ? 'your gift entry' : 'each of your gift entries'}.`,
  invoiceLabel: 'gift',
};
