import type { UserView } from '#domain/protocol/accounts.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { WalletPrompt } from '../auth/WalletPrompt.tsx';
import { PasswordPrompt } from './PasswordPrompt.tsx';

export type Proof = { password: string } | { k1: string };

interface CodesPromptProps {
  user: UserView;
  onProof: (proof: Proof) => Promise<void>;
  onClose: () => void;
}

export function CodesPrompt({ user, onProof, onClose }: CodesPromptProps) {
  const byWallet = user.authType === 'lightning';
  const ask = byWallet ? 'Sign with the wallet that you log in with.' : 'Confirm that it is you.';
  return (
    <Dialog
      title="Make recovery codes"
      description={user.recoveryCodesLeft ? `${ask} Your old codes will stop working.` : ask}
      onClose={onClose}
    >
      {byWallet ? (
        <WalletPrompt onSigned={(k1) => onProof({ k1 })} />
      ) : (
        <PasswordPrompt action="Make Codes" onSubmit={(password) => onProof({ password })} />
      )}
    </Dialog>
  );
}
