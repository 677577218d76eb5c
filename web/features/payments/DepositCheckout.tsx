import { Zap } from 'lucide-react';
import { useState, type SubmitEvent } from 'react';
import { formatSats, MAX_AMOUNT_SATS } from '#domain/money/sats.ts';
import { formatNumber } from '#domain/text.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { NumberField } from '#web/ui/fields.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { toast } from '#web/ui/toast.ts';
import { AboutSats, InMoney } from './AboutSats.tsx';
import { closeCheckout } from './checkout.ts';
import { EarlierInvoice } from './EarlierInvoice.tsx';
import { InvoicePanel } from './InvoicePanel.tsx';
import { useInvoice } from './use-invoice.ts';
import { useCloseOnSuccess } from './use-success.ts';

const SUGGESTIONS = [1000, 10_000, 100_000];

export function DepositCheckout() {
  const [text, setText] = useState('10000');
  const { payment, refusal, creating, create, update } = useInvoice();
  useCloseOnSuccess(payment?.status === 'completed' ? 'Payment Successful' : undefined, (title) =>
    toast(title, `${formatSats(payment?.amount ?? 0)} added to your balance.`),
  );
  const amount = Number(text);
  const valid = Number.isInteger(amount) && amount >= 1 && amount <= MAX_AMOUNT_SATS;
  const asking = !payment || payment.status === 'expired';

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (valid) create({ type: 'deposit', amount });
  }

  return (
    <Dialog
      title="Add Sats"
      description={
        asking ? 'Top up your balance, and join pools in one tap.' : formatSats(payment.amount)
      }
      onClose={closeCheckout}
    >
      {payment && <InvoicePanel payment={payment} onUpdate={update} />}
      <EarlierInvoice type="deposit" poolId={null} shown={payment?.paymentHash} />
      {refusal && <Notice tone="red">{refusal.message}.</Notice>}
      {asking && (
        <form noValidate className="space-y-3" onSubmit={submit}>
          <NumberField
            label="Amount (sats)"
            value={text}
            onChange={({ target }) => setText(target.value)}
            error={
              valid ? undefined : `Enter a whole number from 1 to ${formatNumber(MAX_AMOUNT_SATS)}`
            }
          />
          <div className="grid grid-cols-3 gap-2">
            {SUGGESTIONS.map((sats) => (
              <Button key={sats} size="small" onClick={() => setText(String(sats))}>
                {formatNumber(sats)}
              </Button>
            ))}
          </div>
          <Button
            type="submit"
            variant="primary"
            className="w-full"
            busy={creating && 'Creating Invoice...'}
          >
            <Zap /> {payment ? 'Renew Invoice' : 'Create Lightning Invoice'}
          </Button>
        </form>
      )}
      <InMoney sats={asking ? (valid ? amount : 0) : payment.amount} />
      <AboutSats />
    </Dialog>
  );
}
