import { useRef } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { formatSats } from '#domain/money/sats.ts';
import { Problem } from '#domain/problem.ts';
import type { WithdrawalRequest } from '#domain/protocol/withdrawals.ts';
import { api, messageOf } from '#web/live/api.ts';
import { showServerFaults } from '#web/ui/forms.ts';
import { toast, toastFailure } from '#web/ui/toast.ts';

export type WithdrawRoute = 'POST /api/withdrawals' | 'POST /api/admin/fees/withdraw';

export interface WithdrawProps {
  route: WithdrawRoute;
  /** The most that can go, allowing for the fee. */
  most: number;
}

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Sends a form as a withdrawal. When no answer came, sending it again cannot pay twice. */
export function useWithdraw<Values extends FieldValues & WithdrawalRequest>(
  route: WithdrawRoute,
  form: UseFormReturn<Values>,
) {
  const unanswered = useRef<{ sent: string; key: string }>(undefined);

  return async (body: Values) => {
    const sent = JSON.stringify(body);
    if (unanswered.current?.sent !== sent) unanswered.current = { sent, key: newKey() };
    try {
      const { withdrawal } = await api(route, {
        body,
        headers: { 'Idempotency-Key': unanswered.current.key },
      });
      unanswered.current = undefined;
      form.reset();
      toast('Withdrawal started', `${formatSats(withdrawal.amount)} is on its way.`);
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
