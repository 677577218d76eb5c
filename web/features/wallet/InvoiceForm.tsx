import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import type { FieldErrors } from '#domain/problem.ts';
import { parse } from '#domain/protocol/parse.ts';
import { amountSats } from '#domain/protocol/payments.ts';
import { api } from '#web/live/api.ts';
import { useSite } from '#web/live/site.ts';
import { Button } from '#web/ui/Button.tsx';
import { NumberField, TextField } from '#web/ui/fields.tsx';
import { bind, faultsOf, resolveWith } from '#web/ui/forms.ts';
import { SubmitButton } from '#web/ui/submit.tsx';
import { useAction } from '#web/ui/toast.ts';
import { useWithdraw, type WithdrawProps } from './use-withdraw.tsx';

const BLANK = { invoice: '', amount: '' };

const asRequest = ({ invoice, amount }: typeof BLANK) => ({
  invoice,
  amount: amount === '' ? undefined : Number(amount),
});

const findFaults = (values: typeof BLANK): FieldErrors =>
  values.invoice.trim()
    ? faultsOf(() => parse(z.object({ amount: amountSats.optional() }), asRequest(values)))
    : { invoice: 'Paste an invoice from your wallet' };

export function InvoiceForm({ ofFees, maxAmount, maxReason }: WithdrawProps) {
  const form = useForm({ defaultValues: BLANK, resolver: resolveWith(findFaults) });
  const { review, dialog } = useWithdraw(ofFees, form);
  const submit = form.handleSubmit((values) => review(asRequest(values)));
  const practice = useSite()?.practice;
  const { busy, run } = useAction('Error', 'The practice wallet could not make an invoice.');

  // Most invoices name their amount, so its field appears only once the server has asked for one.
  const [asksAmount, setAsksAmount] = useState(false);
  if (form.formState.errors.amount && !asksAmount) setAsksAmount(true);

  async function fillIn() {
    const { invoice } = await api('POST /api/practice/invoice', { body: { amount: maxAmount } });
    form.setValue('invoice', invoice, { shouldValidate: true });
  }

  return (
    <>
      <form noValidate className="grid gap-3" onSubmit={(event) => void submit(event)}>
        <TextField
          label="Lightning Invoice"
          placeholder="lnbc..."
          autoComplete="off"
          spellCheck={false}
          hint={`${maxReason}.`}
          {...bind(form, 'invoice')}
        />
        {asksAmount && (
          <NumberField
            label="Amount (sats)"
            hint="Only for an invoice that names no amount."
            {...bind(form, 'amount')}
          />
        )}
        {practice && (
          <Button
            disabled={maxAmount === 0}
            busy={busy && 'Creating Invoice...'}
            onClick={() => run(fillIn)}
          >
            Get a Practice Invoice
          </Button>
        )}
        <SubmitButton form={form} busy="Checking...">
          Withdraw
        </SubmitButton>
      </form>
      {dialog}
    </>
  );
}
