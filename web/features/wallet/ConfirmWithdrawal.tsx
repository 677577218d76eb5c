import { useState } from 'react';
import { formatSats } from '#domain/money/sats.ts';
import type {
  WithdrawalPreview,
  WithdrawalRequest,
  WithdrawalView,
} from '#domain/protocol/withdrawals.ts';
import { api, messageOf } from '#web/live/api.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { newKey } from '#web/live/send-change.ts';
import { isRefusal, RATE_LIMITED } from '#web/live/send-once.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { ErrorNotice, Notice } from '#web/ui/Notice.tsx';
import { proofInstructions, ProofPrompt, type Proof } from '../auth/ProofPrompt.tsx';
import { WithdrawalSummary } from './WithdrawalSummary.tsx';

interface ConfirmWithdrawalProps {
  ofFees: boolean;
  request: WithdrawalRequest;
  preview: WithdrawalPreview;
  onSent: (withdrawal: WithdrawalView) => void;
  onClose: () => void;
}

/**
 * Each showing of this dialog is one withdrawal, with one key. So trying again from here cannot pay
 * twice, and coming back to it later is a new withdrawal.
 */
export function ConfirmWithdrawal(props: ConfirmWithdrawalProps) {
  const { ofFees, request, preview, onSent, onClose } = props;
  const user = useCurrentUser();
  const [key] = useState(newKey);
  const [sending, setSending] = useState(false);
  const [unanswered, setUnanswered] = useState<{ proof: Proof | undefined }>();
  const [refusal, setRefusal] = useState<string>();
  const action = `Send ${formatSats(preview.amount)}`;

  /** A refusal is thrown, for whichever control sent the request to show. */
  async function send(proof?: Proof) {
    setSending(true);
    setRefusal(undefined);
    try {
      const route = ofFees ? 'POST /api/admin/fees/withdraw' : 'POST /api/withdrawals';
      const body = { ...request, ...proof, maxFee: preview.feeCap };
      onSent((await api(route, { body, idempotencyKey: key })).withdrawal);
    } catch (error) {
      if (!isRefusal(error)) return setUnanswered({ proof });
      // A rate limit says nothing about an earlier try that got no answer.
      if (error.status !== RATE_LIMITED) setUnanswered(undefined);
      throw error;
    } finally {
      setSending(false);
    }
  }

  const sendByButton = () =>
    void send(unanswered?.proof).catch((error: unknown) => setRefusal(messageOf(error, '')));
  const asksForProof = user?.balanceProtected && !unanswered;

  return (
    <Dialog
      title="Confirm Withdrawal"
      description={`It cannot be taken back. ${asksForProof ? proofInstructions(user) : ''}`}
      onClose={() => sending || onClose()}
    >
      <WithdrawalSummary preview={preview} />
      {unanswered && (
        <Notice tone="yellow" announce>
          No answer came, so we cannot tell whether this was sent. Try Again finds out, and cannot
          send it twice. If it was sent, it is also listed under Recent Withdrawals.
        </Notice>
      )}
      {refusal && <ErrorNotice>{refusal}.</ErrorNotice>}
      <div className="grid gap-2">
        {asksForProof ? (
          <ProofPrompt user={user} action={action} acceptsWallet onProof={send} />
        ) : (
          <Button variant="primary" busy={sending && 'Processing...'} onClick={sendByButton}>
            {unanswered ? 'Try Again' : action}
          </Button>
        )}
        {!unanswered && (
          <Button variant="quiet" disabled={sending} onClick={onClose}>
            Cancel
          </Button>
        )}
      </div>
    </Dialog>
  );
}
