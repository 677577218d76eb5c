import { CircleCheck } from 'lucide-react';
import { formatSats } from '#domain/money/sats.ts';
import type { PaymentView } from '#domain/protocol/payments.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { OpenInvoice, type InvoiceProps } from './OpenInvoice.tsx';

export function SuccessTick({ children }: { children: string }) {
  return (
    <output className="flex animate-rise flex-col items-center gap-2 py-10 text-lg font-bold">
      <span className="text-6xl text-green">
        <CircleCheck />
      </span>
      {children}
    </output>
  );
}

function whatBecameOf({ status, reason, amount, unconfirmed }: PaymentView) {
  if (status === 'credited')
    return `${reason}, so your ${formatSats(amount)} went to your balance.`;
  if (unconfirmed)
    return `${reason}, so we cannot tell whether this invoice was paid. If you paid it, tell the site's operator.`;
  return `${reason ? `${reason}, so the invoice was canceled` : 'The invoice expired'}. Nothing was paid.`;
}

export function InvoicePanel(props: InvoiceProps) {
  const { payment } = props;
  if (payment.status === 'pending') return <OpenInvoice {...props} />;
  if (payment.status === 'completed')
    return <SuccessTick>{`Paid ${formatSats(payment.amount)}`}</SuccessTick>;
  return (
    <Notice tone="yellow" announce>
      {whatBecameOf(payment)}
    </Notice>
  );
}
