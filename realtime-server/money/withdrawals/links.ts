import { randomBytes, randomUUID } from 'node:crypto';
import { formatSats } from '#domain/money/sats.ts';
import { explainLimit } from '#domain/money/withdrawals.ts';
import { conflict, invalid, Problem } from '#domain/problem.ts';
import type { WithdrawLinkView } from '#domain/protocol/withdrawals.ts';
import { MINUTE } from '#domain/time/display.ts';
import { refuseUnproven, type Spender } from '#server/people/accounts/proof.ts';
import { lockUser } from '#server/people/accounts/ways-in.ts';
import { after } from '#server/platform/clock.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { hashToken } from '#server/platform/tokens.ts';
import { userAccount } from '../ledger/accounts.ts';
import { balanceOf } from '../ledger/queries.ts';
import { readPayable } from '../lightning/read-invoice.ts';
import type { MoneySite } from '../site.ts';
import { WithdrawLink } from './entities.ts';
import { refuseIfPaused } from './pause.ts';
import { leftToday, withdrawableBy } from './queries.ts';
import { refuseKnownInvoice, reserveWithdrawal } from './reserve.ts';

/** The link's secret is not part of the view. */
export async function usableLinkOf(db: Db, userId: string): Promise<WithdrawLinkView | null> {
  const unexpired = { userId, expiresAt: { $gt: db.now() } };
  const link = await db.em.findOne(WithdrawLink, unexpired, { disableIdentityMap: true });
  return link && { id: link.id, maxAmount: link.maxSats, expiresAt: link.expiresAt.toISOString() };
}

/** Tells every tab which link works now, so that none shows a code that has stopped working. */
async function announceLink(tx: Tx, userId: string) {
  publish(tx, `user:${userId}`, 'withdraw-link:updated', { link: await usableLinkOf(tx, userId) });
}

/** If an `id` is given, a newer link that has taken that one's place is left alone. */
export async function cancelLink(tx: Tx, userId: string, id?: string) {
  await tx.em.nativeDelete(WithdrawLink, { userId, ...(id && { id }) });
  await announceLink(tx, userId);
}

const LINK_LIFETIME = 10 * MINUTE;

const unexpiredLink = (db: Db, k1: string) => ({
  k1Hash: hashToken(k1),
  expiresAt: { $gt: db.now() },
});

const linkClosed = () =>
  conflict(
    'link_closed',
    'This withdraw link has expired or was already used, replaced or canceled',
  );

export async function createLink(tx: Tx, spender: Spender, sessionId: string) {
  const userId = spender.id;
  // The lock keeps protection from being turned on between the check and the making of the link.
  await lockUser(tx, userId);
  await refuseUnproven(tx, spender);
  await refuseIfPaused(tx);
  const maxAmount = await withdrawableBy(tx, userId);
  if (maxAmount === 0) {
    const balance = await balanceOf(tx, userAccount(userId));
    const reason = explainLimit(balance, await leftToday(tx, userId));
    throw new Problem(402, 'insufficient_balance', reason);
  }

  const [id, k1] = [randomUUID(), randomBytes(32).toString('hex')];
  const expiresAt = after(tx.now(), LINK_LIFETIME);
  await tx.rows(sql`
    insert into withdraw_links (id, user_id, session_id, k1_hash, max_sats, expires_at)
    values (${id}, ${userId}, ${sessionId}, ${hashToken(k1)}, ${maxAmount}, ${expiresAt})
    on conflict (user_id) do update set id = excluded.id, session_id = excluded.session_id,
      k1_hash = excluded.k1_hash, max_sats = excluded.max_sats, expires_at = excluded.expires_at`);
  await announceLink(tx, userId);
  return { k1, id, maxAmount, expiresAt: expiresAt.toISOString() };
}

/** A link is good for no more than it was made for, even if a prize has arrived since. */
export async function readLink(db: Db, k1: string) {
  const link = await db.em.findOne(WithdrawLink, unexpiredLink(db, k1));
  if (!link) throw linkClosed();
  await refuseIfPaused(db);
  const maxSats = Math.min(link.maxSats, await withdrawableBy(db, link.userId));
  if (maxSats === 0) throw conflict('link_empty', 'There is nothing left to withdraw');
  return { userId: link.userId, maxSats };
}

/** Spends the link in the same transaction as the debit, so that it pays once. */
export async function redeemLink(site: MoneySite, k1: string, invoice: string) {
  const { db, node, clock, limits } = site;
  const { userId, maxSats } = await readLink(db.reader(), k1);
  await limits.spend('withdrawals', userId);
  const payable = readPayable(invoice, node, clock.now());
  if (payable.sats > maxSats)
    throw invalid('pr', `This link is for at most ${formatSats(maxSats)}`);
  await refuseKnownInvoice(site, payable.paymentHash);

  await db.transaction(async (tx) => {
    await lockUser(tx, userId);
    if (!(await tx.em.nativeDelete(WithdrawLink, unexpiredLink(tx, k1)))) throw linkClosed();
    const account = userAccount(userId);
    await reserveWithdrawal(tx, node, payable, { userId, account });
    await announceLink(tx, userId);
  });
}
