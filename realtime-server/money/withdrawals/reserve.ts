import { formatSats } from '#domain/money/sats.ts';
import { feeCapFor } from '#domain/money/withdrawals.ts';
import { conflict, conflictAt, invalid } from '#domain/problem.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { ownerOf, WITHDRAWALS } from '../ledger/accounts.ts';
import { InsufficientBalance, lockAccounts, post } from '../ledger/post.ts';
import { invoiceFromAddress } from '../lightning/address.ts';
import { type LightningNode, nodeUnavailable } from '../lightning/node.ts';
import type { PayableInvoice } from '../lightning/read-invoice.ts';
import { findPayment } from '../payments/queries.ts';
import type { MoneySite } from '../site.ts';
import { Withdrawal } from './entities.ts';
import { refuseIfPaused } from './pause.ts';
import { announceWithdrawal, leftToday } from './queries.ts';

const usedBefore = () =>
  conflictAt('invoice_used', 'invoice', 'That invoice has been used before. Make a new one');

/** Refuses an invoice that the site or its node has seen. Call it before the transaction. */
export async function refuseKnownInvoice({ db, node, log }: MoneySite, paymentHash: string) {
  const reader = db.reader();
  // The hash is checked as well as the payee, since paying a forgery would reveal our own preimage.
  if (await findPayment(reader, paymentHash))
    throw invalid('invoice', "That is one of this site's own invoices");
  if (await reader.em.count(Withdrawal, { paymentHash })) throw usedBefore();

  const known = await node.lookUpPayment(paymentHash).catch((err: unknown) => {
    log.warn({ err }, 'The Lightning node could not be asked about an invoice');
    throw nodeUnavailable('nothing can be sent just now');
  });
  // Someone else's attempt from this node would later be mistaken for ours.
  if (known.status !== 'absent') throw usedBefore();
}

export async function unusedInvoiceFrom(site: MoneySite, address: string, sats: number) {
  const payable = await invoiceFromAddress(site, address, sats);
  await refuseKnownInvoice(site, payable.paymentHash);
  return payable;
}

export interface Payer extends Pick<Withdrawal, 'userId' | 'account'> {
  /** Caps the routing fee at the figure that the user was shown, if they were shown one. */
  maxFee?: number | null | undefined;
}

type Reservation = Payer &
  Partial<Pick<Withdrawal, 'poolId' | 'idempotencyKey' | 'lightningAddress'>>;

/** Returns the cap on the routing fee, or refuses if the balance or daily limit is too low. */
export async function allowedFeeCap(
  db: Db,
  node: LightningNode,
  payer: Payer,
  amount: number,
  balance: number,
) {
  const { userId, account, maxFee } = payer;
  if (balance < amount) throw new InsufficientBalance(amount, balance);
  const left = ownerOf(account) ? await leftToday(db, userId) : Infinity;
  if (amount > left) {
    const limit = formatSats(db.settings.dailyWithdrawalLimitSats);
    throw conflict(
      'daily_limit',
      `Withdrawals are limited to ${limit} in 24 hours, and you have ${formatSats(left)} left`,
    );
  }
  const wholeCap = feeCapFor(amount);
  if (node.doubted) {
    // The node would not keep to a lower cap, and the operator would pay the difference.
    if (balance < amount + wholeCap) throw new InsufficientBalance(amount + wholeCap, balance);
    if ((maxFee ?? wholeCap) < wholeCap)
      throw invalid(
        'maxFee',
        `This site's wallet cannot keep the routing fee under ${formatSats(wholeCap)}`,
      );
  }
  // An invoice for nearly the whole balance gets what is left as its cap, and may find no route.
  return Math.min(wholeCap, balance - amount, maxFee ?? Infinity);
}

/** Debits the amount and the fee cap together. The sweep then sends it. */
export async function reserveWithdrawal(
  tx: Tx,
  node: LightningNode,
  { sats: amount, ...payable }: PayableInvoice,
  { maxFee, ...reservation }: Reservation,
) {
  const { account, userId, idempotencyKey } = reservation;
  const balance = (await lockAccounts(tx, [account, WITHDRAWALS])).get(account) ?? 0;
  await refuseIfPaused(tx);
  // Every reservation locks those accounts, so this count cannot go stale. The unique indexes alone
  // would deadlock with a withdrawal that is ending, which holds its row and wants the accounts.
  const clashes = [
    { paymentHash: payable.paymentHash },
    ...(idempotencyKey ? [{ userId, idempotencyKey }] : []),
  ];
  if (await tx.em.count(Withdrawal, { $or: clashes })) throw usedBefore();

  const feeCap = await allowedFeeCap(tx, node, { userId, account, maxFee }, amount, balance);
  return addWithdrawal(tx, { ...payable, ...reservation, amount, feeCap, nodeKey: node.publicKey });
}

type NewWithdrawal = Pick<
  Withdrawal,
  'userId' | 'account' | 'invoice' | 'paymentHash' | 'expiresAt' | 'amount' | 'feeCap' | 'nodeKey'
> &
  Partial<Pick<Withdrawal, 'poolId' | 'attempts' | 'seenInFlight'>>;

export async function addWithdrawal(tx: Tx, fields: NewWithdrawal) {
  const { account, amount, feeCap, poolId } = fields;
  const createdAt = tx.now();
  const withdrawal = tx.em.create(Withdrawal, {
    ...fields,
    status: 'pending',
    checkAt: createdAt,
    createdAt,
  });
  await tx.em.flush();
  const transfer = { from: account, to: WITHDRAWALS, sats: amount + feeCap, poolId } as const;
  await post(tx, [{ ...transfer, key: `withdrawal:${withdrawal.id}`, kind: 'withdrawal' }]);
  announceWithdrawal(tx, withdrawal);
  tx.wakeSweep('withdrawals');
  return withdrawal;
}
