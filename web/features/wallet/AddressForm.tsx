import { useForm, useWatch } from 'react-hook-form';
import { z } from 'zod';
import { readDestination } from '#domain/money/destinations.ts';
import { formatSats } from '#domain/money/sats.ts';
import { feeCapFor } from '#domain/money/withdrawals.ts';
import { parse } from '#domain/protocol/parse.ts';
import { amountSats } from '#domain/protocol/payments.ts';
import { Button } from '#web/ui/Button.tsx';
import { NumberField } from '#web/ui/fields.tsx';
import { asNumber, bind, faultsOf, resolveWith } from '#web/ui/forms.ts';
import { SubmitButton } from '#web/ui/submit.tsx';
import { AddressField } from './AddressField.tsx';
import { useWithdraw, type WithdrawProps } from './use-withdraw.tsx';

interface Values {
  lightningAddress: string;
  amount: number;
}

const findFaults = (values: Values) => ({
  ...faultsOf(() => readDestination('lightningAddress', values.lightningAddress)),
  ...faultsOf(() => parse(z.object({ amount: amountSats }), values)),
});

function feeHint(amount: number, balance: number) {
  const left = balance - amount;
  return amount > 0 && left >= 0 && left < feeCapFor(amount)
    ? `That leaves only ${formatSats(left)} for routing, so it may find no route.`
    : `Up to ${formatSats(feeCapFor(amount))} more is reserved for routing. What is not used comes back.`;
}

export function AddressForm(props: WithdrawProps & { saved?: string | null }) {
  const { ofFees, maxAmount, maxReason, balance, saved } = props;
  const form = useForm<Values>({
    defaultValues: { lightningAddress: saved ?? '' },
    resolver: resolveWith(findFaults),
  });
  const amount = useWatch({ control: form.control, name: 'amount' });
  const { review, dialog } = useWithdraw(ofFees, form);
  const submit = form.handleSubmit(review);

  return (
    <>
      <form noValidate className="grid gap-3" onSubmit={(event) => void submit(event)}>
        <AddressField label="Lightning Address" {...bind(form, 'lightningAddress')} />
        <NumberField
          label="Amount (sats)"
          hint={feeHint(amount || 0, balance)}
          {...bind(form, 'amount', asNumber())}
        />
        <div className="grid grid-cols-2 gap-2">
          <Button
            disabled={maxAmount === 0}
            onClick={() => form.setValue('amount', maxAmount, { shouldValidate: true })}
          >
            Withdraw all
          </Button>
          <SubmitButton form={form} busy="Checking...">
            Withdraw
          </SubmitButton>
        </div>
        <p className="text-sm text-muted">{maxReason}.</p>
      </form>
      {dialog}
    </>
  );
}
