import type { WithdrawLinkView } from '#domain/protocol/withdrawals.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { WithdrawLink } from './entities.ts';

/** The user's withdraw link, if one can still be used. Its secret is not part of the view. */
export async function openLinkOf(db: Db, userId: string): Promise<WithdrawLinkView | null> {
  const link = await db.em.findOne(
    WithdrawLink,
    { userId, expiresAt: { $gt: db.now() } },
    { disableIdentityMap: true },
  );
  return link && { id: link.id, maxAmount: link.maxSats, expiresAt: link.expiresAt.toISOString() };
}

/** Tells every tab which link works now, so that none shows a code that has stopped working. */
export async function announceLink(tx: Tx, userId: string) {
  publish(tx, `user:${userId}`, 'withdraw-link:updated', { link: await openLinkOf(tx, userId) });
}

/** With an `id`, a newer link that has taken its place is left alone. */
export async function closeLink(tx: Tx, userId: string, id?: string) {
  await tx.em.nativeDelete(WithdrawLink, { userId, ...(id && { id }) });
  await announceLink(tx, userId);
}
