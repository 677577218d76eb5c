import { Zap } from 'lucide-react';
import { useState } from 'react';
import type { UserView } from '#domain/protocol/accounts.ts';
import { api } from '#web/live/api.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { toast } from '#web/ui/toast.ts';
import { PasswordPrompt } from './PasswordPrompt.tsx';
import { WalletPrompt } from '../auth/WalletPrompt.tsx';

/** The password comes second, so that an onlooker who scans the code first links nothing. */
function LinkDialog({ onClose }: { onClose: () => void }) {
  const [signed, setSigned] = useState<string>();

  async function link(k1: string, password: string) {
    await api('POST /api/auth/lightning/link', { body: { k1, password } });
    onClose();
    toast('Wallet linked', 'You can now log in with it.');
  }

  return (
    <Dialog
      title="Link a wallet"
      description={
        signed
          ? 'A wallet has signed. If it was yours, enter your password to link it.'
          : 'Sign with the wallet that you want to log in with.'
      }
      onClose={onClose}
    >
      {signed ? (
        <>
          <PasswordPrompt
            action="Link This Wallet"
            onSubmit={(password) => link(signed, password)}
          />
          {/* A signature expires with its code, and somebody else's wallet may have signed. */}
          <Button variant="quiet" className="w-full" onClick={() => setSigned(undefined)}>
            Sign Again
          </Button>
        </>
      ) : (
        <WalletPrompt onSigned={setSigned} />
      )}
    </Dialog>
  );
}

function UnlinkDialog({ onClose }: { onClose: () => void }) {
  async function unlink(password: string) {
    await api('POST /api/auth/lightning/unlink', { body: { password } });
    onClose();
    toast('Wallet unlinked', 'Your other devices have been logged out.');
  }

  return (
    <Dialog
      title="Unlink your wallet"
      description="It will no longer open this account, and your other devices will be logged out."
      onClose={onClose}
    >
      <PasswordPrompt action="Unlink" onSubmit={unlink} />
    </Dialog>
  );
}

export function LinkedWallet({ user: { walletLinked, authType } }: { user: UserView }) {
  const [dialog, setDialog] = useState<'link' | 'unlink'>();
  const close = () => setDialog(undefined);
  return (
    <Card title="Lightning Login" aside={walletLinked && <Badge tone="green">Linked</Badge>}>
      {authType === 'lightning' ? (
        <p className="text-sm text-muted">
          Your wallet is how you log in. To unlink it or move to another, add a password first.
        </p>
      ) : (
        <>
          <p className="text-sm text-muted">
            {walletLinked
              ? 'You can log in with your wallet as well as with your password.'
              : 'Link a Lightning wallet, and you can log in by scanning a code.'}
          </p>
          <Button onClick={() => setDialog(walletLinked ? 'unlink' : 'link')}>
            <Zap /> {walletLinked ? 'Unlink Wallet' : 'Link Wallet'}
          </Button>
        </>
      )}
      {dialog === 'link' && <LinkDialog onClose={close} />}
      {dialog === 'unlink' && <UnlinkDialog onClose={close} />}
    </Card>
  );
}
