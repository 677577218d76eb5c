import { RefreshCw, Wallet } from 'lucide-react';
import type { PaymentView } from '#domain/protocol/payments.ts';
import { api } from '#web/live/api.ts';
import { useClock } from '#web/live/clock.ts';
import { useSite } from '#web/live/site.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Countdown } from '#web/ui/Countdown.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { QrCode } from '#web/ui/QrCode.tsx';
import { toastUndecided, useAction } from '#web/ui/toast.ts';
import { WalletLink } from './WalletLink.tsx';
import { payInBrowser } from './webln.ts';

export interface InvoiceProps {
  payment: PaymentView;
  /** This is true once the purchase is no longer on sale, so that nobody should pay. */
  withdrawn?: boolean;
  onUpdate: (payment: PaymentView) => void;
}

const UNCONFIRMED = 'We cannot confirm this yet';
const DO_NOT_PAY_AGAIN = 'If you have paid, do not pay again: it will be credited.';

async function check({ payment: { paymentHash }, onUpdate }: InvoiceProps) {
  const latest = await api('GET /api/payments/:paymentHash/status', { params: { paymentHash } });
  onUpdate(latest);
  if (latest.status !== 'pending') return;
  if (latest.unconfirmed) toastUndecided(UNCONFIRMED, DO_NOT_PAY_AGAIN);
  else
    toastUndecided(
      'Not paid yet',
      "The site's node has not received it. This page confirms by itself.",
    );
}

function CheckButton(props: InvoiceProps) {
  const { busy, run } = useAction(UNCONFIRMED, 'Could not reach the site.');
  return (
    <Button
      className="w-full"
      busy={busy && 'Processing...'}
      onClick={() => run(() => check(props))}
    >
      <RefreshCw /> Check Payment
    </Button>
  );
}

function PayButtons(props: InvoiceProps) {
  const { invoice } = props.payment;
  const practice = useSite()?.practice;
  const { busy, run } = useAction('Payment Error', 'Failed to complete payment. Please try again.');

  async function pay() {
    if (practice) await api('POST /api/practice/pay', { body: { invoice } });
    else await payInBrowser(invoice);
    // The wallet has paid by now, so a failure to check must not be called a failure to pay.
    await check(props).catch(() =>
      toastUndecided(UNCONFIRMED, 'Your wallet has paid. Do not pay again.'),
    );
  }

  if (!practice && !window.webln) {
    return (
      <>
        <a href={`lightning:${invoice}`} className={buttonClass({ variant: 'primary' })}>
          <Wallet /> Pay with Wallet
        </a>
        <CheckButton {...props} />
      </>
    );
  }
  return (
    <>
      <Button variant="primary" busy={busy && 'Processing...'} onClick={() => run(pay)}>
        <Wallet /> Pay with Wallet
      </Button>
      {!practice && <WalletLink to={invoice} />}
    </>
  );
}

/** Only the node can say that an invoice went unpaid, so its expiry time proves nothing. */
export function OpenInvoice(props: InvoiceProps) {
  const { invoice, expiresAt, unconfirmed } = props.payment;
  const practice = useSite()?.practice;
  const lapsed = useClock((now) => now >= Date.parse(expiresAt));
  const warning = unconfirmed && (
    <Notice tone="yellow" announce>
      {UNCONFIRMED}, because the site cannot reach its Lightning node. {DO_NOT_PAY_AGAIN}
    </Notice>
  );

  if (lapsed || props.withdrawn) {
    return (
      <>
        <Notice announce>
          {lapsed ? "This invoice's time is up." : 'Do not pay this invoice.'}
          {!unconfirmed && ' Checking whether it was paid...'}
        </Notice>
        {warning}
        <CheckButton {...props} />
      </>
    );
  }
  return (
    <>
      {warning}
      <div className="flex flex-col gap-3">
        <PayButtons {...props} />
        {/* A phone cannot scan its own screen, so there the buttons come first. */}
        <div className="space-y-3 sm:order-first">
          {/* Upper case packs into a smaller QR code. */}
          <QrCode text={`lightning:${invoice}`.toUpperCase()} label="Lightning invoice QR code" />
          <p className="text-center text-sm text-muted">
            {!unconfirmed && 'Waiting for payment. '}Expires in <Countdown to={expiresAt} />
            <span className="block">
              {practice
                ? 'The practice wallet pays. A real one cannot.'
                : 'If no wallet opens here, scan the code or copy the invoice.'}
            </span>
          </p>
        </div>
        <CopyField label="Lightning invoice" text={invoice} />
      </div>
    </>
  );
}
