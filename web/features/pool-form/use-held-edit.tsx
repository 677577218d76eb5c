import { useState } from 'react';
import { Problem } from '#domain/problem.ts';
import { Confirm } from '#web/ui/Dialog.tsx';
import { ChoiceDialog } from './ChoiceDialog.tsx';
import type { PreferredVersion } from './rebase-values.ts';

/** The server holds back an edit that conflicts with another or would clear picks. */
export function useHeldEdit(
  onKeep: (preferred: PreferredVersion) => void,
  saveAnyway: () => Promise<void>,
) {
  const [refusal, setRefusal] = useState<Problem>();
  const onClose = () => setRefusal(undefined);

  /** This opens the dialog if the error is such a refusal, and says whether it was. */
  function asksAbout(error: unknown) {
    const held =
      error instanceof Problem && ['edit_conflict', 'picks_at_stake'].includes(error.code);
    if (held) setRefusal(error);
    return held;
  }

  function dialog() {
    if (!refusal) return null;
    if (refusal.code === 'picks_at_stake') {
      return (
        <Confirm
          danger
          title="Clear picks?"
          description={`${refusal.message} Participants are told of the change.`}
          action="Save and Clear Picks"
          onConfirm={() => void saveAnyway()}
          onClose={onClose}
        />
      );
    }
    return (
      <ChoiceDialog
        title="Changed while you were editing"
        description="Nothing was saved. Choose whose version the form keeps, then check it and save again. Your other changes stay either way."
        answers={{ 'Keep Theirs': () => onKeep('theirs'), 'Keep Mine': () => onKeep('mine') }}
        onClose={onClose}
      >
        <ul className="list-disc space-y-1.5 pl-5 text-sm">
          {[...new Set(Object.values(refusal.fields ?? {}))].map((clash) => (
            <li key={clash}>{clash}.</li>
          ))}
        </ul>
      </ChoiceDialog>
    );
  }

  return { asksAbout, dialog };
}
