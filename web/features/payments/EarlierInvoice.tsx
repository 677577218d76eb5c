import { formatSats } from '#domain/money/sats.ts';
import type { PaymentType } from '#domain/protocol/payments.ts';
import { useAccount } from '#web/live/hooks.ts';
import { Notice } from '#web/ui/Notice.tsx';

interface EarlierInvoiceProps {
  type: PaymentType;
  poolId: string | null;
  /** This is the hash of the invoice that the dialog already shows, which needs no notice. */
  shown: string | undefined;
}

/** Someone who has paid, and comes back before the site has heard of it, must not pay again. */
export function EarlierInvoice({ type, poolId, shown }: EarlierInvoiceProps) {
  const doubtful = useAccount().state?.payments.find(
    (one) =>
      one.status === 'pending' &&
      one.unconfirmed &&
      one.type === type &&
      one.poolId === poolId &&
      one.paymentHash !== shown,
  );
  if (!doubtful) return null;
  return (
    <Notice tone="yellow" announce>
      We cannot confirm your earlier invoice for {formatSats(doubtful.amount)} yet. If you paid it,
      do not pay again: it will be credited.
    </Notice>
  );
}
