import { CircleCheck, Wallet } from 'lucide-react';
import { formatSats } from '#domain/money/sats.ts';
import type { PaymentView } from '#domain/protocol/payments.ts';
import { api } from '#web/live/api.ts';
import { useSite } from '#web/live/site.ts';
import { Button } from '#web/ui/Button.tsx';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Countdown } from '#web/ui/Countdown.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { QrCode } from '#web/ui/QrCode.tsx';
import { toast, useAction } from '#web/ui/toast.ts';
import { WalletLink } from './WalletLink.tsx';
import { payInBrowser } from './webln.ts';

interface InvoicePanelProps {
  payment: PaymentView;
  onUpdate: (payment: PaymentView) => void;
}

function OpenInvoice({
  payment: { invoice, paymentHash, expiresAt },
  onUpdate,
}: InvoicePanelProps) {
  const practice = useSite()?.practice;
  const { busy, run } = useAction('Payment Error', 'Failed to complete payment. Please try again.');

  async function pay() {
    if (practice) await api('POST /api/practice/pay', { body: { invoice } });
    else await payInBrowser(invoice);
    const latest = await api('GET /api/payments/:paymentHash/status', { params: { paymentHash } });
    onUpdate(latest);
    if (latest.status === 'pending')
      toast(
        'Not paid yet',
        'Scan the code or open it in your wallet. This page confirms by itself.',
      );
  }

  // Without a wallet in the browser, this button can only ask whether another one has paid.
  const paysHere = Boolean(practice) || window.webln !== undefined;
  return (
    <div className="flex flex-col gap-3">
      {!paysHere && <WalletLink to={invoice} variant="primary" />}
      <Button
        variant={paysHere ? 'primary' : 'secondary'}
        className="w-full"
        busy={busy && 'Processing...'}
        onClick={() => run(pay)}
      >
        <Wallet /> Pay with Wallet
      </Button>
      {paysHere && !practice && <WalletLink to={invoice} />}
      {/* A phone cannot scan its own screen, so there the buttons come first. */}
      <div className="space-y-3 sm:order-first">
        {/* Upper case packs into a smaller code. */}
        <QrCode text={`lightning:${invoice}`.toUpperCase()} label="Lightning invoice QR code" />
        <p className="text-center text-sm text-muted">
          Waiting for payment. Expires in <Countdown to={expiresAt} />
          {practice && <span className="block">The practice wallet pays. A real one cannot.</span>}
        </p>
      </div>
      <CopyField label="Lightning invoice" text={invoice} />
    </div>
  );
}

export function InvoicePanel({ payment, onUpdate }: InvoicePanelProps) {
  const { status, reason, amount } = payment;
  if (status === 'pending') return <OpenInvoice payment={payment} onUpdate={onUpdate} />;
  if (status === 'completed') {
    return (
      <output className="flex animate-rise flex-col items-center gap-2 py-10 text-lg font-bold">
        <span className="text-6xl text-green">
          <CircleCheck />
        </span>
        Paid {formatSats(amount)}
      </output>
    );
  }
  return (
    <Notice tone="yellow" announce>
      {status === 'credited'
        ? `${reason}, so your ${formatSats(amount)} went to your balance.`
        : `${reason ? `${reason}, so the invoice was cancelled` : 'The invoice expired'}. Nothing was paid.`}
    </Notice>
  );
}
