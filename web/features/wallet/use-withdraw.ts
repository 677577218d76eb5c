import { useEffect, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { formatSats } from '#domain/money/sats.ts';
import { Problem } from '#domain/problem.ts';
import type { WithdrawalRequest } from '#domain/protocol/withdrawals.ts';
import { api, messageOf } from '#web/live/api.ts';
import { useAccount } from '#web/live/hooks.ts';
import { showServerFaults } from '#web/ui/forms.ts';
import { toast, toastFailure } from '#web/ui/toast.ts';

export type WithdrawRoute = 'POST /api/withdrawals' | 'POST /api/admin/fees/withdraw';

export interface WithdrawProps {
  route: WithdrawRoute;
  /** The most that can go, allowing for the fee. */
  most: number;
  balance: number;
}

/** Stored, so that the key of a request that got no answer outlives a change of tab and a reload. */
function keyFor(request: string) {
  const key =
    sessionStorage.getItem(request) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  sessionStorage.setItem(request, key);
  return key;
}

function useToastOfOutcome(id: string | undefined) {
  const {
    status,
    amount = 0,
    reason,
  } = useAccount().state?.withdrawals.find((one) => one.id === id) ?? {};
  useEffect(() => {
    if (status === 'paid') toast('Withdrawal paid', `${formatSats(amount)} has arrived.`);
    if (status === 'failed')
      toastFailure('Withdrawal failed', `${reason}. The sats were returned.`);
  }, [id, status, amount, reason]);
}

/** Sends a form as a withdrawal. When no answer came, sending it again cannot pay twice. */
export function useWithdraw<Values extends FieldValues & WithdrawalRequest>(
  route: WithdrawRoute,
  form: UseFormReturn<Values>,
) {
  const [started, setStarted] = useState<string>();
  useToastOfOutcome(started);

  return async (body: Values) => {
    const request = `${route} ${JSON.stringify(body)}`;
    try {
      const { withdrawal } = await api(route, {
        body,
        headers: { 'Idempotency-Key': keyFor(request) },
      });
      sessionStorage.removeItem(request);
      form.reset();
      toast('Withdrawal started', `${formatSats(withdrawal.amount)} is on its way.`);
      setStarted(withdrawal.id);
    } catch (error) {
      showServerFaults(form, error);
      const title = error instanceof Problem ? 'Withdrawal Refused' : 'No answer';
      toastFailure(
        title,
        messageOf(error, 'Check your withdrawals, or send this again: it cannot be paid twice.'),
      );
    }
  };
}
