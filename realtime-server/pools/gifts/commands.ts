import { conflict, notFound } from '#domain/problem.ts';
import { notifyUser } from '#server/people/notifications/notify.ts';
import { Db, Tx } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import { seatEntries, standingIn, whyNoEntry } from '../entries/seat-entries.ts';
import { findOwnEntry } from '../records/entrants.ts';
import { Gift } from '../records/gifts.ts';
import { lockPoolRow } from '../records/locks.ts';
import { Pool } from '../records/pool.ts';
import { giveBack } from './return.ts';

const REFUSALS = {
  claimed: () => conflict('gift_claimed', 'This gift has already been claimed'),
  returned: () => conflict('gift_returned', 'This gift went back to the person who paid for it'),
};

/** A gift's code shows its pool only while it is open, and afterwards to whoever claimed it. */
export async function giftWithCode(db: Db, code: string, viewer: Viewer | null) {
  const gift = await db.em.findOne(Gift, { code }, { refresh: true });
  if (!gift) throw notFound('Gift');
  const claimedByViewer = viewer !== null && gift.claimerId === viewer.id;
  const stillTheirs = claimedByViewer && (await findOwnEntry(db, gift.poolId, viewer.id, gift.id));
  if (gift.status !== 'open' && !stillTheirs) throw REFUSALS[gift.status]();
  return gift;
}

export async function claimGift(tx: Tx, code: string, viewer: Viewer) {
  await lockPoolRow(tx, (await giftWithCode(tx, code, viewer)).poolId);
  // Someone else may have claimed it while this waited for the lock, so it is read again.
  const gift = await giftWithCode(tx, code, viewer);
  const { id, poolId, giverId } = gift;
  if (gift.status === 'claimed') return { poolId, entry: { id } };
  if (giverId === viewer.id)
    throw conflict('own_gift', 'You paid for this gift. Send its link to the person it is for');
  const pool = await tx.em.findOneOrFail(Pool, poolId);
  const claimer = await standingIn(tx, poolId, viewer.id);
  const refusal = whyNoEntry(pool, claimer, { now: tx.now(), gifted: true });
  if (refusal) throw refusal;

  Object.assign(gift, { status: 'claimed', claimerId: viewer.id });
  pool.openGifts -= 1;
  await seatEntries(tx, pool, claimer, [{ id, giverId }]);
  const note = gift.note ? ` that you noted as "${gift.note}"` : '';
  const message = `${viewer.username} claimed your gift entry in ${pool.name}${note}.`;
  await notifyUser(tx, giverId, { poolId, type: 'gift', title: 'Gift claimed', message });
  return { poolId, entry: { id } };
}

type GiftParams = { id: string; giftId: string };

/** Its giver can reach a gift even after losing sight of its pool, since the sats are theirs. */
export async function lockOwnGift(tx: Tx, { id: poolId, giftId: id }: GiftParams, viewer: Viewer) {
  await lockPoolRow(tx, poolId);
  const gift = await tx.em.findOne(Gift, { id, poolId, giverId: viewer.id });
  if (!gift) throw notFound('Gift');
  return gift;
}

export async function takeBackGift(tx: Tx, params: GiftParams, viewer: Viewer) {
  const gift = await lockOwnGift(tx, params, viewer);
  if (gift.status === 'claimed') throw REFUSALS.claimed();
  if (gift.status === 'open')
    await giveBack(tx, await tx.em.findOneOrFail(Pool, gift.poolId), [gift]);
  return { refund: gift.sats };
}
