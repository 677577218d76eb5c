import { useState, type ReactElement } from 'react';
import type { UserView } from '#domain/protocol/accounts.ts';
import { api } from '#web/live/api.ts';
import { later } from '#web/ui/later.tsx';
import { newcomerStore } from '../auth/newcomer.ts';
import type { Proof } from '../auth/ProofPrompt.tsx';

// The nudge is on every page, and the form libraries must stay out of the first download.
const ProofDialog = later(async () => (await import('../auth/ProofPrompt.tsx')).ProofDialog);

const REPLACES_OLD = 'Your old codes will stop working once you have saved the new ones.';

export function useNewCodes(user: UserView) {
  const [step, setStep] = useState<'making' | 'asking' | ReactElement>();
  const close = () => setStep(undefined);

  async function make(proof: Proof) {
    const body = { ...proof, keepOldUntilSaved: true };
    // The dialog is fetched first, so that no codes are made that cannot be shown.
    const { CodesDialog } = await import('./CodesDialog.tsx');
    const { codes } = await api('POST /api/auth/recovery-codes', { body });
    setStep(<CodesDialog username={user.username} codes={codes} onClose={close} />);
  }

  function start() {
    const { password } = newcomerStore.getState();
    setStep(password ? 'making' : 'asking');
    if (password) make({ password }).catch(() => setStep('asking'));
  }

  const dialog =
    typeof step === 'object'
      ? step
      : step === 'asking' && (
          <ProofDialog
            title="Make recovery codes"
            warning={user.recoveryCodesLeft > 0 && REPLACES_OLD}
            action="Make Codes"
            user={user}
            onProof={make}
            onClose={close}
          />
        );

  return { start, busy: step === 'making' && 'Making...', dialog };
}
