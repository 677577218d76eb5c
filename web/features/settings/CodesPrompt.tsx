import type { UserView } from '#domain/protocol/accounts.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { askForProof, ProofPrompt, type Proof } from '../auth/ProofPrompt.tsx';

interface CodesPromptProps {
  user: UserView;
  onProof: (proof: Proof) => Promise<void>;
  onClose: () => void;
}

export function CodesPrompt({ user, onProof, onClose }: CodesPromptProps) {
  const ask = askForProof(user);
  return (
    <Dialog
      title="Make recovery codes"
      description={
        user.recoveryCodesLeft
          ? `${ask} Your old codes will stop working once you have saved the new ones.`
          : ask
      }
      onClose={onClose}
    >
      <ProofPrompt user={user} action="Make Codes" onProof={onProof} />
    </Dialog>
  );
}
