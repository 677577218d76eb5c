import type { LightningNode } from '../lightning/node.ts';
import { LockMode } from '@mikro-orm/core';
import type { Actor } from '#server/platform/site.ts';
import { timeInText } from '#domain/time/timed-text.ts';
import { UnbookedPayment } from './entities.ts';
import { recordAction } from '#server/people/admin-log.ts';
import { dropThoseSinceBooked } from './records.ts';
import { User } from '#server/people/accounts/entities.ts';
import { feeCapFor } from '#domain/money/withdrawals.ts';
import { conflict, invalid, notFound, Problem } from '#domain/problem.ts';
import { lockAccounts, post } from '../ledger/post.ts';
import { Tx } from '#server/platform/database/database.ts';
import { notifyUser } from '#server/people/notifications/notify.ts';
import type { Assignment } from '#domain/protocol/unbooked.ts';
import { addWithdrawal } from '../withdrawals/reserve.ts';
import { formatSats } from '#domain/money/sats.ts';
import {
  type Account,
  NODE,
  OPERATOR,
  ownerOf,
  userAccount,
  WITHDRAWALS,
} from '../ledger/accounts.ts';

type Owner = { account: Account; userId: string; name: string };

/** Covers from the operator's account what a player's balance lacks, if the administrator agrees. */
async function chargeFor(
  tx: Tx,
  { id, sats }: UnbookedPayment,
  { account, name }: Owner,
  operatorCovers = false,
) {
  const held = (await lockAccounts(tx, [NODE, account, OPERATOR])).get(account) ?? 0;
  const charged = account === OPERATOR ? 0 : Math.min(held, sats);
  if (account !== OPERATOR && charged < sats && !operatorCovers)
    throw new Problem(
      402,
      'insufficient_balance',
      `${name} has only ${formatSats(held)}. Assign their deposits and enter any lost results first, or have the operator bear the other ${formatSats(sats - held)}`,
    );
  const sent = { kind: 'recovered_withdrawal', to: NODE } as const;
  await post(tx, [
    { ...sent, key: `unbooked:${id}`, from: account, sats: charged },
    { ...sent, key: `unbooked-loss:${id}`, from: OPERATOR, sats: sats - charged, isLoss: true },
  ]);
  return charged;
}

/** A payment in flight becomes a withdrawal again, which ends as the node says and is never resent. */
async function adopt(
  tx: Tx,
  nodeKey: string,
  payment: UnbookedPayment,
  { account, userId, name }: Owner,
) {
  const { paymentHash, sats: amount, createdAt: expiresAt } = payment;
  const held = (await lockAccounts(tx, [account, WITHDRAWALS])).get(account) ?? 0;
  if (held < amount)
    throw conflict(
      'in_flight',
      `This payment is still in flight, and ${name} has only ${formatSats(held)} to set aside for it. Adjust that balance, or wait until the payment ends`,
    );
  const feeCap = Math.min(feeCapFor(amount), held - amount);
  const sent = { invoice: '', attempts: 1, seenInFlight: true, expiresAt, nodeKey };
  await addWithdrawal(tx, { ...sent, userId, account, paymentHash, amount, feeCap });
}

/** Writes the payment into the books, and returns what to tell its owner. */
async function book(
  tx: Tx,
  nodeKey: string,
  payment: UnbookedPayment,
  owner: Owner,
  operatorCovers?: boolean,
) {
  const { id, sats, incoming, ended, createdAt } = payment;
  const what = `${formatSats(sats)} of ${timeInText(createdAt)}`;
  if (!ended) {
    await adopt(tx, nodeKey, payment, owner);
    return `Your withdrawal of ${what} is still on its way, so its sats are set aside again.`;
  }
  payment.bookedSats = sats;
  if (!incoming) {
    const charged = await chargeFor(tx, payment, owner, operatorCovers);
    return `Your withdrawal of ${what} arrived, but your balance did not show it. ${formatSats(charged)} came off.`;
  }
  await post(tx, [
    { key: `unbooked:${id}`, kind: 'recovered_deposit', from: NODE, to: owner.account, sats },
  ]);
  return `Your payment of ${what} was found, and is in your balance. If it was for an entry, check that you have one.`;
}

async function ownerFor(
  tx: Tx,
  admin: Actor,
  { to, playerId }: Assignment,
): Promise<Owner | undefined> {
  if (to === 'outside' || to === 'failed') return undefined;
  if (to === 'operator')
    return { account: OPERATOR, userId: admin.id, name: "the operator's account" };
  const player = playerId && (await tx.em.findOne(User, playerId));
  if (!player) throw invalid('playerId', 'Choose the player');
  return { account: userAccount(player.id), userId: player.id, name: player.username };
}

export async function assignPayment(
  tx: Tx,
  node: LightningNode,
  admin: Actor,
  id: number,
  assignment: Assignment,
) {
  await dropThoseSinceBooked(tx);
  const payment = await tx.em.findOne(UnbookedPayment, id, {
    lockMode: LockMode.PESSIMISTIC_WRITE,
  });
  if (!payment || (payment.incoming && !payment.ended)) throw notFound('Payment');
  if (payment.assignedTo)
    throw conflict('already_assigned', 'That payment has been assigned already');
  const failed = assignment.to === 'failed';
  if (failed && (payment.ended || !node.doubted))
    throw invalid('to', 'The node is sure that this payment has not failed');
  const owner = await ownerFor(tx, admin, assignment);
  payment.assignedTo = owner?.account ?? (failed ? 'failed' : 'outside');
  const message =
    owner && (await book(tx, node.publicKey, payment, owner, assignment.operatorCovers));
  const userId = owner && ownerOf(owner.account);
  if (userId && message)
    await notifyUser(tx, userId, {
      type: 'balance_adjusted',
      title: 'Your balance was corrected',
      message,
    });
  const what = `${formatSats(payment.sats)} that the node ${payment.incoming ? 'received' : 'sent'}`;
  await recordAction(
    tx,
    admin,
    owner
      ? `Assigned ${what} to ${owner.name}`
      : `Marked ${what} as ${failed ? 'failed' : "not the site's"}`,
    { userId, details: payment.paymentHash },
  );
}
