import { hotSql } from '#server/platform/database/sql.ts';
import type { PaymentType } from '#domain/protocol/payments.ts';
import type { Tx } from '#server/platform/database/database.ts';

/**
 * Marks a pool's open invoices for the sweep to cancel. They stay pending until the node
 * confirms it, because one may be paid meanwhile.
 */
export async function cancelInvoices(
  tx: Tx,
  poolId: string,
  reason: string,
  types?: PaymentType[],
) {
  const cancelled = await tx.rows(hotSql`
    update lightning_payments set reason = ${reason}, check_at = ${tx.now()}
    where pool_id = ${poolId} and status = 'pending' and reason is null
      and coalesce(type = any(${types ?? null}), true)
    returning 1`);
  if (cancelled.length > 0) {
    tx.wakeSweep('payments');
  }
}
