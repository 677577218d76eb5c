import { formatSats } from '#domain/money/sats.ts';
import type { PaymentType } from '#domain/protocol/payments.ts';
import { notifyUser } from '#server/people/notifications/notify.ts';
import { after } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { hotSql, sql } from '#server/platform/database/sql.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { forEachDue } from '#server/platform/sweeps.ts';
import { NODE, userAccount } from '../ledger/accounts.ts';
import { post } from '../ledger/post.ts';
import type { MoneySite } from '../site.ts';
import { Payment } from './entities.ts';
import { findPayment, presentPayment } from './queries.ts';
import type { Shop } from './shop.ts';

export const RECHECK_MS = 10_000;
const BATCH = 100;

async function askNode({ db, node }: MoneySite, payment: Payment) {
  try {
    if (payment.reason) await node.cancelInvoice(payment.paymentHash);
    return await node.lookUpInvoice(payment.paymentHash);
  } catch (error) {
    if (!payment.unconfirmed) await db.transaction((tx) => markUnconfirmed(tx, payment, true));
    throw error;
  }
}

/**
 * Brings one payment into line with the node, since only the node's answer can close it. The node's
 * report, the sweep and a status request all come here, in any order or at once.
 */
export async function reconcilePayment(site: MoneySite, paymentHash: string) {
  const { db } = site;
  const payment = await findPayment(db.reader(), paymentHash);
  if (payment?.status !== 'pending') return;

  const state = await askNode(site, payment);
  if (state.status === 'paid') {
    await db.transaction((tx) => settlePayment(tx, site.shop, payment, state.receivedSats));
  } else if (state.status === 'closed') {
    await db.transaction((tx) => expirePayment(tx, payment));
  } else if (payment.unconfirmed) {
    await db.transaction((tx) => markUnconfirmed(tx, payment, false));
  }
}

export async function sweepPayments(site: MoneySite) {
  const now = site.clock.now();
  for (let claimed = BATCH; claimed === BATCH;) {
    // The node announces no expiry, so an invoice is also looked at just after its time is up.
    const due = await site.db.writer().rows<{ paymentHash: string }>(sql`
      update lightning_payments set check_at = least(${after(now, RECHECK_MS)},
        case when expires_at > ${now} then expires_at + interval '2 s' end)
      where id in (
        select id from lightning_payments where check_at <= ${now}
        order by check_at limit ${BATCH} for update skip locked)
      returning payment_hash`);
    await forEachDue(due, site.log, ({ paymentHash }) => reconcilePayment(site, paymentHash));
    claimed = due.length;
  }
}

const recheckAll = ({ db }: MoneySite) =>
  db.transaction(async (tx) => {
    await tx.rows(sql`
      update lightning_payments set check_at = ${tx.now()} where id in (
        select id from lightning_payments where check_at is not null for update skip locked)`);
    tx.wakeSweep('payments');
  });

/** Settles each invoice the moment that the node reports it, and any that were missed. */
export async function watchPayments(site: MoneySite) {
  const stopWatching = site.node.watchInvoices({
    onPaid: (hash) => site.background.run(`Payment ${hash}`, reconcilePayment(site, hash)),
    onGap: () => site.background.run('Checking open invoices', recheckAll(site)),
  });
  await recheckAll(site);
  return stopWatching;
}

/** Closes the payment only if it is pending, so that of any number of attempts one goes on. */
async function close(tx: Tx, { id }: Payment, status: Payment['status'], received: number) {
  const [closed] = await tx.rows<Payment>(hotSql`
    update lightning_payments set status = ${status}, received = ${received}, check_at = null,
      unconfirmed = false, reason = case when ${status} = 'expired' then reason end
    where id = ${id} and status = 'pending' returning *`);
  return closed;
}

async function settlePayment(tx: Tx, shop: Shop, pending: Payment, receivedSats: number) {
  if (pending.poolId) await shop.lock(tx, pending.poolId);
  const payment = await close(tx, pending, 'completed', receivedSats);
  if (!payment) return;

  const { id, userId, poolId, type, paymentHash } = payment;
  const to = userAccount(userId);
  await post(tx, [
    { key: `deposit:${paymentHash}`, kind: 'deposit', from: NODE, to, sats: receivedSats, poolId },
  ]);

  const outcome =
    type === 'deposit' || !poolId
      ? { receipt: 'It is in your balance.' }
      : await shop.sell(tx, type, poolId, payment);
  const settled =
    'reason' in outcome
      ? await tx.one<Payment>(sql`
          update lightning_payments set status = 'credited', reason = ${outcome.reason}
          where id = ${id} returning *`)
      : payment;
  publish(tx, `user:${userId}`, 'payment:settled', presentPayment(settled));

  const what =
    'reason' in outcome ? `${outcome.reason}, so it went to your balance.` : outcome.receipt;
  const message = `You paid ${formatSats(receivedSats)}. ${what}`;
  const title = 'Payment received';
  await notifyUser(tx, userId, { poolId, type: 'payment_received', title, message });
}

async function expirePayment(tx: Tx, pending: Payment) {
  const payment = await close(tx, pending, 'expired', 0);
  if (payment) publish(tx, `user:${payment.userId}`, 'payment:expired', presentPayment(payment));
}

/** Closes an invoice without asking its node, so nobody may be told that it was not paid. */
export async function abandonPayment(tx: Tx, { id }: Payment, reason: string) {
  const [payment] = await tx.rows<Payment>(sql`
    update lightning_payments
    set status = 'expired', reason = ${reason}, unconfirmed = true, check_at = null
    where id = ${id} and status = 'pending' returning *`);
  if (payment) publish(tx, `user:${payment.userId}`, 'payment:expired', presentPayment(payment));
}

/** Tells the payer when the site loses sight of their open invoice, and when it regains it. */
async function markUnconfirmed(tx: Tx, { id }: Payment, unconfirmed: boolean) {
  const [payment] = await tx.rows<Payment>(sql`
    update lightning_payments set unconfirmed = ${unconfirmed}
    where id = ${id} and status = 'pending' and unconfirmed <> ${unconfirmed} returning *`);
  if (payment) publish(tx, `user:${payment.userId}`, 'payment:updated', presentPayment(payment));
}

/**
 * Marks a pool's open invoices for the sweep to cancel. They stay pending until the node
 * confirms it, because one may be paid meanwhile.
 */
export async function cancelInvoices(tx: Tx, poolId: string, reason: string, type?: PaymentType) {
  const open = { poolId, status: 'pending', reason: null, ...(type && { type }) } as const;
  if (await tx.em.nativeUpdate(Payment, open, { reason, checkAt: tx.now() })) {
    tx.wakeSweep('payments');
  }
}
