import type { Actor } from '#server/platform/site.ts';
import { capitalised } from '#domain/text.ts';
import { lockAccounts, post } from './post.ts';
import { Tx } from '#server/platform/database/database.ts';
import { User } from '#server/people/accounts/entities.ts';
import { notifyUser } from '#server/people/notifications/notify.ts';
import { formatSats } from '#domain/money/sats.ts';
import { type Account, OPERATOR, userAccount } from './accounts.ts';
import { Problem } from '#domain/problem.ts';
import { recordAction } from '#server/people/admin-log.ts';
import { randomUUID } from 'node:crypto';

/** Moves sats between a player and the operator's account. A positive amount is the player's gain. */
export async function adjustBalance(
  tx: Tx,
  admin: Actor,
  user: User,
  amount: number,
  reason: string,
) {
  const account = userAccount(user.id);
  const [from, to]: [Account, Account] = amount > 0 ? [OPERATOR, account] : [account, OPERATOR];
  const sats = Math.abs(amount);
  const held = (await lockAccounts(tx, [from, to])).get(from) ?? 0;
  if (held < sats) {
    const message =
      amount > 0
        ? `The operator's account holds ${formatSats(held)}. To add to it, pay sats into your own balance, and take them from there with an adjustment`
        : `${user.username} has only ${formatSats(held)}`;
    throw new Problem(402, 'insufficient_balance', message, { amount: message });
  }
  await post(tx, [
    { key: `adjustment:${randomUUID()}`, kind: 'adjustment', from, to, sats, note: reason },
  ]);
  const change = amount > 0 ? `added ${formatSats(sats)} to` : `took ${formatSats(sats)} from`;
  await notifyUser(tx, user.id, {
    type: 'balance_adjusted',
    title: 'Your balance was adjusted',
    message: `The operator ${change} your balance: ${reason}`,
  });
  await recordAction(
    tx,
    admin,
    `${capitalised(change)} the balance of ${user.username}: ${reason}`,
    { userId: user.id },
  );
}
