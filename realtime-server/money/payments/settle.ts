import { formatSats } from '#domain/money/sats.ts';
import { notifyUser } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { hotSql, sql } from '#server/platform/database/sql.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { NODE, userAccount } from '../ledger/accounts.ts';
import { post } from '../ledger/post.ts';
import type { MoneySite } from '../site.ts';
import { Payment } from './entities.ts';
import { findPayment, presentPayment } from './queries.ts';
import type { Shop } from './shop.ts';

async function askNode({ db, node }: MoneySite, payment: Payment) {
  try {
    // `cancelInvoices` gives a reason to each pending payment that it wants cancelled.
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

  const { receipt, reason } =
    type === 'deposit' || !poolId
      ? { receipt: 'It is in your balance.', reason: undefined }
      : await shop.sell(tx, type, poolId, payment);
  const settled = reason
    ? await tx.one<Payment>(sql`
        update lightning_payments set status = ${receipt ? 'completed' : 'credited'}, reason = ${reason}
        where id = ${id} returning *`)
    : payment;
  publish(tx, `user:${userId}`, 'payment:settled', presentPayment(settled));
  const what = receipt ?? `${reason}, so it went to your balance.`;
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
