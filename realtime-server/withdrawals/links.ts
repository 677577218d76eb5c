import { randomBytes } from 'node:crypto';
import { formatSats } from '#domain/money/sats.ts';
import { conflict, invalid, Problem } from '#domain/problem.ts';
import { MINUTE } from '#domain/time/display.ts';
import { hashToken, type Viewer } from '../accounts/sessions.ts';
import { userAccount } from '../ledger/accounts.ts';
import { readPayable } from '../lightning/read-invoice.ts';
import { after } from '../platform/clock.ts';
import type { Db } from '../platform/database/database.ts';
import { sql } from '../platform/database/sql.ts';
import type { Site } from '../platform/site.ts';
import { WithdrawLink } from './entities.ts';
import { refuseIfPaused } from './pause.ts';
import { withdrawableBy } from './queries.ts';
import { reserve, vetPayable } from './reserve.ts';

const LINK_LIFETIME = 10 * MINUTE;

const linkClosed = () =>
  conflict('link_closed', 'This withdraw link has expired or was already used');

export async function openLink(db: Db, { id: userId, sessionId }: Viewer) {
  await refuseIfPaused(db);
  const maxSats = await withdrawableBy(db, userId);
  if (maxSats === 0)
    throw new Problem(
      402,
      'insufficient_balance',
      'You have nothing to withdraw, once the routing fee and the daily limit are allowed for',
    );

  const k1 = randomBytes(32).toString('hex');
  const expiresAt = after(db.now(), LINK_LIFETIME);
  await db.rows(sql`
    insert into withdraw_links (user_id, session_id, k1_hash, max_sats, expires_at)
    values (${userId}, ${sessionId}, ${hashToken(k1)}, ${maxSats}, ${expiresAt})
    on conflict (user_id) do update set session_id = excluded.session_id, k1_hash = excluded.k1_hash,
      max_sats = excluded.max_sats, expires_at = excluded.expires_at`);
  return { k1, maxSats, expiresAt };
}

/** A link is good for no more than it was made for, even if a prize has arrived since. */
export async function readLink(db: Db, k1: string) {
  const link = await db.em.findOne(WithdrawLink, {
    k1Hash: hashToken(k1),
    expiresAt: { $gt: db.now() },
  });
  if (!link) throw linkClosed();
  await refuseIfPaused(db);
  const maxSats = Math.min(link.maxSats, await withdrawableBy(db, link.userId));
  if (maxSats === 0) throw conflict('link_empty', 'There is nothing left to withdraw');
  return { userId: link.userId, maxSats };
}

/** Spends the link in the same transaction as the debit, so that it pays once. */
export async function redeemLink(site: Site, k1: string, invoice: string) {
  const { db, node, clock, limits } = site;
  const { userId, maxSats } = await readLink(db.reader(), k1);
  await limits.spend('withdrawals', userId);
  const payable = readPayable(invoice, node, clock.now());
  if (payable.sats > maxSats)
    throw invalid('pr', `This link is for at most ${formatSats(maxSats)}`);
  await vetPayable(site, payable);

  await db.transaction(async (tx) => {
    if (
      !(await tx.em.nativeDelete(WithdrawLink, {
        k1Hash: hashToken(k1),
        expiresAt: { $gt: tx.now() },
      }))
    )
      throw linkClosed();
    await reserve(tx, payable, { userId, account: userAccount(userId), nodeKey: node.publicKey });
  });
}
