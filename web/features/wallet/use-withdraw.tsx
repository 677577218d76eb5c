import { useEffect, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { formatSats } from '#domain/money/sats.ts';
import { Problem } from '#domain/problem.ts';
import type {
  WithdrawalPreview,
  WithdrawalRequest,
  WithdrawalView,
} from '#domain/protocol/withdrawals.ts';
import { api, messageOf } from '#web/live/api.ts';
import { useAccount } from '#web/live/hooks.ts';
import { showServerFaults } from '#web/ui/forms.ts';
import { toast, toastFailure, toastUndecided } from '#web/ui/toast.ts';
import { ConfirmWithdrawal } from './ConfirmWithdrawal.tsx';

export interface WithdrawProps {
  /** The withdrawal draws on the site's fees if this is true, and otherwise on my balance. */
  ofFees: boolean;
  balance: number;
  /** The most that can be withdrawn allows for the routing fee and the daily limit. */
  maxAmount: number;
  maxReason: string;
}

/** The outcome comes from the answer or from the stream, whichever knows it first. */
function useToastOfProgress(started: WithdrawalView | undefined) {
  const streamed = useAccount().state?.withdrawals.find(({ id }) => id === started?.id);
  const latest = started?.status === 'pending' ? (streamed ?? started) : started;
  const { id, status, amount = 0, reason } = latest ?? {};
  useEffect(() => {
    if (status === 'pending')
      toastUndecided('Withdrawal started', `${formatSats(amount)} is on its way.`);
    if (status === 'paid') toast('Withdrawal paid', `${formatSats(amount)} has arrived.`);
    if (status === 'failed')
      toastFailure('Withdrawal failed', `${reason}. The sats were returned.`);
  }, [id, status, amount, reason]);
}

export function useWithdraw<Values extends FieldValues>(
  ofFees: boolean,
  form: UseFormReturn<Values>,
) {
  const [asked, setAsked] = useState<{ request: WithdrawalRequest; preview: WithdrawalPreview }>();
  const [started, setStarted] = useState<WithdrawalView>();
  useToastOfProgress(started);

  async function review(request: WithdrawalRequest) {
    try {
      const route = ofFees ? 'POST /api/admin/fees/preview' : 'POST /api/withdrawals/preview';
      setAsked({ request, preview: (await api(route, { body: request })).preview });
    } catch (error) {
      const faulty = Object.keys((error instanceof Problem && error.fields) || {});
      if (faulty.length > 0 && faulty.every((name) => name in form.getValues()))
        showServerFaults(form, error);
      else toastFailure('Nothing was sent', messageOf(error, 'Could not reach the site.'));
    }
  }

  function finish(withdrawal: WithdrawalView) {
    setAsked(undefined);
    setStarted(withdrawal);
    form.reset();
  }

  const dialog = asked && (
    <ConfirmWithdrawal
      {...asked}
      ofFees={ofFees}
      onSent={finish}
      onClose={() => setAsked(undefined)}
    />
  );
  return { review, dialog };
}
