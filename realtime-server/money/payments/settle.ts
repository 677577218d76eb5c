import { firstRecheck } from '../lightning/doubts.ts';
import type { LightningNode } from '../lightning/node.ts';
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

/** Says whether the node's word can still change a payment. */
export const isUndecided = ({ status, recheckAt }: Payment) =>
  status === 'pending' || Boolean(recheckAt);

async function askNode({ db, node }: MoneySite, payment: Payment) {
  try {
    // `cancelInvoices` gives a reason to each pending payment that it wants cancelled.
    if (payment.reason) await node.cancelInvoice(payment.paymentHash);
    const state = await node.lookUpInvoice(payment.paymentHash);
    // A doubted node cannot cancel, so the site stops offering the invoice, and goes on watching it.
    const dropped = node.doubted && payment.reason && state.status === 'open';
    return dropped ? ({ status: 'closed' } as const) : state;
  } catch (error) {
    if (payment.status === 'pending' && !payment.unconfirmed)
      await db.transaction((tx) => markUnconfirmed(tx, payment, true));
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
  if (!payment || !isUndecided(payment)) return;

  const state = await askNode(site, payment);
  if (state.status === 'paid') {
    await db.transaction((tx) => settlePayment(tx, site.shop, payment, state.receivedSats));
  } else if (payment.status !== 'pending') {
    return;
  } else if (state.status === 'closed') {
    await db.transaction((tx) => expirePayment(tx, payment, site.node));
  } else if (payment.unconfirmed) {
    await db.transaction((tx) => markUnconfirmed(tx, payment, false));
  }
}

async function spend(tx: Tx, shop: Shop, payment: Payment & { suspended: boolean }) {
  const { type, poolId, suspended } = payment;
  if (type === 'deposit' || !poolId)
    return { receipt: 'It is in your balance.', reason: undefined };
  if (suspended) return { receipt: undefined, reason: 'Your account is suspended' };
  return shop.sell(tx, type, poolId, payment);
}

async function settlePayment(tx: Tx, shop: Shop, pending: Payment, receivedSats: number) {
  if (pending.poolId) await shop.lock(tx, pending.poolId);
  // Of any number of attempts to settle it, this lets one go on.
  const [payment] = await tx.rows<Payment & { suspended: boolean }>(hotSql`
    update lightning_payments set status = 'completed', received = ${receivedSats},
      check_at = null, recheck_at = null, unconfirmed = false, reason = null
    where id = ${pending.id} and (status = 'pending' or recheck_at is not null)
    returning *, (select suspension is not null from users where id = user_id) as suspended`);
  if (!payment) return;
  const { id, userId, poolId, paymentHash } = payment;
  const to = userAccount(userId);
  await post(tx, [
    { key: `deposit:${paymentHash}`, kind: 'deposit', from: NODE, to, sats: receivedSats, poolId },
  ]);

  const { receipt, reason } = await spend(tx, shop, payment);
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

async function expirePayment(tx: Tx, { id }: Payment, node: LightningNode) {
  const [payment] = await tx.rows<Payment>(sql`
    update lightning_payments set status = 'expired', check_at = null, unconfirmed = false,
      recheck_at = ${firstRecheck(node, tx.now())}
    where id = ${id} and status = 'pending' returning *`);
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
