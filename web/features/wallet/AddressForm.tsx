import { useForm, useWatch } from 'react-hook-form';
import { z } from 'zod';
import { formatSats } from '#domain/money/sats.ts';
import { feeCapFor } from '#domain/money/withdrawals.ts';
import { parse } from '#domain/protocol/parse.ts';
import { amountSats } from '#domain/protocol/payments.ts';
import { lightningAddress } from '#domain/protocol/withdrawals.ts';
import { Button } from '#web/ui/Button.tsx';
import { NumberField } from '#web/ui/fields.tsx';
import { asNumber, bind, faultsOf, resolveWith } from '#web/ui/forms.ts';
import { AddressField } from './AddressField.tsx';
import { useWithdraw, type WithdrawProps } from './use-withdraw.ts';

const schema = z.object({ lightningAddress, amount: amountSats });
type Values = z.output<typeof schema>;

function feeHint(amount: number, balance: number) {
  const left = balance - amount;
  return amount > 0 && left >= 0 && left < feeCapFor(amount)
    ? `That leaves only ${formatSats(left)} for routing, so it may find no route. Withdraw all leaves enough.`
    : `Up to ${formatSats(feeCapFor(amount))} more is reserved for routing. What is not used comes back.`;
}

export function AddressForm({
  route,
  most,
  balance,
  saved,
}: WithdrawProps & { saved?: string | null }) {
  const form = useForm<Values>({
    defaultValues: { lightningAddress: saved ?? '' },
    resolver: resolveWith((values: Values) => faultsOf(() => parse(schema, values))),
  });
  const amount = useWatch({ control: form.control, name: 'amount' });
  const send = form.handleSubmit(useWithdraw(route, form));

  return (
    <form noValidate className="grid gap-3" onSubmit={(event) => void send(event)}>
      <AddressField label="Lightning Address" {...bind(form, 'lightningAddress')} />
      <NumberField
        label="Amount (sats)"
        hint={feeHint(amount || 0, balance)}
        {...bind(form, 'amount', asNumber())}
      />
      <div className="grid grid-cols-2 gap-2">
        <Button
          disabled={most === 0}
          onClick={() => form.setValue('amount', most, { shouldValidate: true })}
        >
          Withdraw all
        </Button>
        <Button
          type="submit"
          variant="primary"
          busy={form.formState.isSubmitting && 'Processing...'}
        >
          Withdraw
        </Button>
      </div>
    </form>
  );
}
