import { useState } from 'react';
import type { UserView } from '#domain/protocol/accounts.ts';
import { api } from '#web/live/api.ts';
import { later } from '#web/ui/later.tsx';
import { newcomerStore } from '../auth/newcomer.ts';
import type { Proof } from '../auth/ProofPrompt.tsx';
import { CodesDialog } from './CodesDialog.tsx';

// The nudge is on every page, and the form libraries must stay out of the first download.
const ProofDialog = later(async () => (await import('../auth/ProofPrompt.tsx')).ProofDialog);

const REPLACES_OLD = 'Your old codes will stop working once you have saved the new ones.';

/** Making recovery codes, from the proof that it takes to their one showing. */
export function useNewCodes(user: UserView) {
  const [step, setStep] = useState<'making' | 'asking' | string[]>();
  const close = () => setStep(undefined);

  async function make(proof: Proof) {
    const body = { ...proof, keepOldUntilSaved: true };
    setStep((await api('POST /api/auth/recovery-codes', { body })).codes);
  }

  function start() {
    const { password } = newcomerStore.getState();
    setStep(password ? 'making' : 'asking');
    if (password) make({ password }).catch(() => setStep('asking'));
  }

  const dialog = Array.isArray(step) ? (
    <CodesDialog username={user.username} codes={step} onClose={close} />
  ) : (
    step === 'asking' && (
      <ProofDialog
        title="Make recovery codes"
        warning={user.recoveryCodesLeft > 0 && REPLACES_OLD}
        action="Make Codes"
        user={user}
        onProof={make}
        onClose={close}
      />
    )
  );

  return { start, busy: step === 'making' && 'Making...', dialog };
}
