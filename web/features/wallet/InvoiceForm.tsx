import { useForm } from 'react-hook-form';
import { formatSats } from '#domain/money/sats.ts';
import type { FieldErrors } from '#domain/problem.ts';
import { api } from '#web/live/api.ts';
import { useSite } from '#web/live/site.ts';
import { Button } from '#web/ui/Button.tsx';
import { TextField } from '#web/ui/fields.tsx';
import { bind, resolveWith } from '#web/ui/forms.ts';
import { useAction } from '#web/ui/toast.ts';
import { useWithdraw, type WithdrawProps } from './use-withdraw.ts';

const findFaults = ({ invoice }: { invoice: string }): FieldErrors =>
  invoice.trim() ? {} : { invoice: 'Paste an invoice from your wallet' };

export function InvoiceForm({ route, most }: WithdrawProps) {
  const form = useForm({ defaultValues: { invoice: '' }, resolver: resolveWith(findFaults) });
  const send = form.handleSubmit(useWithdraw(route, form));
  const practice = useSite()?.practice;
  const { busy, run } = useAction('Error', 'The practice wallet could not make an invoice.');

  async function fillIn() {
    const { invoice } = await api('POST /api/practice/invoice', { body: { amount: most } });
    form.setValue('invoice', invoice, { shouldValidate: true });
  }

  return (
    <form noValidate className="grid gap-3" onSubmit={(event) => void send(event)}>
      <TextField
        label="Lightning Invoice"
        placeholder="lnbc..."
        autoComplete="off"
        spellCheck={false}
        hint={`To withdraw all, make it for ${formatSats(most)}, which allows for the routing fee.`}
        {...bind(form, 'invoice')}
      />
      {practice && (
        <Button
          disabled={most === 0}
          busy={busy && 'Creating Invoice...'}
          onClick={() => run(fillIn)}
        >
          Get a Practice Invoice
        </Button>
      )}
      <Button type="submit" variant="primary" busy={form.formState.isSubmitting && 'Processing...'}>
        Withdraw
      </Button>
    </form>
  );
}
