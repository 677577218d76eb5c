import { useState } from 'react';
import type { UserView } from '#domain/protocol/accounts.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { PasswordPrompt } from '../settings/PasswordPrompt.tsx';
import { WalletPrompt } from './WalletPrompt.tsx';

export type Proof = { password: string } | { k1: string };

interface ProofPromptProps {
  user: UserView;
  action: string;
  /** A linked wallet's signature is accepted in place of the password if this is true. */
  acceptsWallet?: boolean;
  onProof: (proof: Proof) => Promise<void>;
}

/** A stolen session has neither the account's password nor its wallet's signature. */
export function ProofPrompt({ user, action, acceptsWallet, onProof }: ProofPromptProps) {
  const [choseWallet, setChoseWallet] = useState(false);
  const hasPassword = user.authType !== 'lightning';
  return (
    <>
      {hasPassword && !choseWallet ? (
        <PasswordPrompt action={action} onSubmit={(password) => onProof({ password })} />
      ) : (
        <WalletPrompt onSigned={(k1) => onProof({ k1 })} />
      )}
      {hasPassword && user.walletLinked && acceptsWallet && (
        <Button variant="quiet" className="w-full" onClick={() => setChoseWallet(!choseWallet)}>
          {choseWallet ? 'Use My Password' : 'Sign with My Wallet'}
        </Button>
      )}
    </>
  );
}

export const proofInstructions = ({ authType }: UserView) =>
  authType === 'lightning'
    ? 'Sign with the wallet that you log in with.'
    : 'Confirm that it is you.';

interface ProofDialogProps extends ProofPromptProps {
  title: string;
  warning?: string | false;
  onClose: () => void;
}

export function ProofDialog({ title, warning, onClose, ...prompt }: ProofDialogProps) {
  const description = [proofInstructions(prompt.user), warning].filter(Boolean).join(' ');
  return (
    <Dialog title={title} description={description} onClose={onClose}>
      <ProofPrompt {...prompt} />
    </Dialog>
  );
}
