import type { PaymentType } from '#domain/protocol/payments.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { Payment } from './entities.ts';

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
  const open = {
    poolId,
    status: 'pending',
    reason: null,
    ...(types && { type: { $in: types } }),
  } as const;
  if (await tx.em.nativeUpdate(Payment, open, { reason, checkAt: tx.now() })) {
    tx.wakeSweep('payments');
  }
}
