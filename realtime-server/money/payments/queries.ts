import type { PaymentView } from '#domain/protocol/payments.ts';
import type { Db } from '#server/platform/database/database.ts';
import { hotSql } from '#server/platform/database/sql.ts';
import { newestFirst } from '#server/platform/http/paging.ts';
import { Payment } from './entities.ts';

export const presentPayment = (payment: Payment): PaymentView => ({
  paymentHash: payment.paymentHash,
  invoice: payment.invoice,
  type: payment.type,
  poolId: payment.poolId,
  amount: payment.amount,
  status: payment.status,
  reason: payment.status === 'pending' ? null : payment.reason,
  unconfirmed: payment.unconfirmed,
  expiresAt: payment.expiresAt.toISOString(),
});

export async function findPayment(db: Db, paymentHash: string) {
  const [payment] = await db.rows<Payment>(
    hotSql`select * from lightning_payments where payment_hash = ${paymentHash}`,
  );
  return payment;
}

export async function recentPayments(db: Db, userId: string) {
  return (await db.em.find(Payment, { userId }, newestFirst(10))).map(presentPayment);
}
