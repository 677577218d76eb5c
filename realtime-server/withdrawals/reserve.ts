import { formatSats } from '#domain/money/sats.ts';
import { feeCapFor } from '#domain/money/withdrawals.ts';
import { conflict, conflictAt, invalid } from '#domain/problem.ts';
import { ownerOf, WITHDRAWALS, type Account } from '../ledger/accounts.ts';
import { InsufficientBalance, lockAccounts, post } from '../ledger/post.ts';
import { nodeUnavailable } from '../lightning/node.ts';
import type { Payable } from '../lightning/read-invoice.ts';
import { findPayment } from '../payments/queries.ts';
import type { Tx } from '../platform/database/database.ts';
import type { Site } from '../platform/site.ts';
import { Withdrawal } from './entities.ts';
import { refuseIfPaused } from './pause.ts';
import { announceWithdrawal, leftToday } from './queries.ts';

const usedBefore = () =>
  conflictAt('invoice_used', 'invoice', 'That invoice has been used before. Make a new one');

/** The checks that need the node, which come before the transaction. */
export async function vetPayable({ db, node, log }: Site, { paymentHash }: Payable) {
  const reader = db.reader();
  // By hash, not by payee: a forgery signed with another key would reveal our own preimage.
  if (await findPayment(reader, paymentHash))
    throw invalid('invoice', "That is one of this site's own invoices");
  if (await reader.em.count(Withdrawal, { paymentHash })) throw usedBefore();

  const known = await node.lookUpPayment(paymentHash).catch((err: unknown) => {
    log.warn({ err }, 'The Lightning node could not be asked about an invoice');
    throw nodeUnavailable();
  });
  // Someone else's attempt from this node would later be mistaken for ours.
  if (known.status !== 'absent') throw usedBefore();
}

export interface Reservation extends Partial<
  Pick<Withdrawal, 'poolId' | 'idempotencyKey' | 'lightningAddress'>
> {
  userId: string;
  account: Account;
  nodeKey: string;
}

/** Debits the amount and the fee cap together. The sweep then sends it. */
export async function reserve(
  tx: Tx,
  { sats: amount, ...payable }: Payable,
  reservation: Reservation,
) {
  const { account, userId, poolId, idempotencyKey } = reservation;
  const balance = (await lockAccounts(tx, [account, WITHDRAWALS])).get(account) ?? 0;
  await refuseIfPaused(tx);
  // Every reservation locks those accounts, so this count cannot go stale. Relying on the unique
  // indexes would deadlock with a withdrawal that is ending: it holds its row and wants the accounts.
  const clashes = [
    { paymentHash: payable.paymentHash },
    ...(idempotencyKey ? [{ userId, idempotencyKey }] : []),
  ];
  if (await tx.em.count(Withdrawal, { $or: clashes })) throw usedBefore();
  if (balance < amount) throw new InsufficientBalance(amount, balance);
  const left = ownerOf(account) ? await leftToday(tx, userId) : Infinity;
  if (amount > left) {
    const limit = formatSats(tx.settings.dailyWithdrawalLimitSats);
    throw conflict(
      'daily_limit',
      `Withdrawals are limited to ${limit} in 24 hours, and you have ${formatSats(left)} left`,
    );
  }

  // An invoice for nearly the whole balance gets what is left as its cap, and may find no route.
  const feeCap = Math.min(feeCapFor(amount), balance - amount);
  const createdAt = tx.now();
  const withdrawal = tx.em.create(Withdrawal, {
    ...payable,
    ...reservation,
    amount,
    feeCap,
    status: 'pending',
    checkAt: createdAt,
    createdAt,
  });
  await tx.em.flush();
  await post(tx, [
    {
      key: `withdrawal:${withdrawal.id}`,
      kind: 'withdrawal',
      from: account,
      to: WITHDRAWALS,
      sats: amount + feeCap,
      poolId,
    },
  ]);
  announceWithdrawal(tx, withdrawal);
  tx.leaveWorkFor('withdrawals');
  return withdrawal;
}
