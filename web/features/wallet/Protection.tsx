import { ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import type { UserView } from '#domain/protocol/accounts.ts';
import { api } from '#web/live/api.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { toast } from '#web/ui/toast.ts';
import { ProofDialog, type Proof } from '../auth/ProofPrompt.tsx';

export function Protection({ user }: { user: UserView }) {
  // The choice is held here, since another tab may change the setting while the dialog is open.
  const [wanted, setWanted] = useState<{ enabled: boolean }>();
  const close = () => setWanted(undefined);
  const isOn = user.balanceProtected;
  const proof = user.authType === 'lightning' ? "your wallet's signature" : 'your password';

  async function change(enabled: boolean, given: Proof) {
    await api('PUT /api/wallet/protection', { body: { enabled, ...given } });
    close();
    toast(`Balance protection is ${enabled ? 'on' : 'off'}`);
  }

  return (
    <Card id="protection" title="Balance Protection" aside={isOn && <Badge tone="green">On</Badge>}>
      <p className="text-sm text-muted">
        {isOn ? 'You are asked' : 'Be asked'} for {proof} on every withdrawal and every payment from
        your balance, so that someone who gets hold of a logged-in device cannot empty it.
      </p>
      <Button onClick={() => setWanted({ enabled: !isOn })}>
        <ShieldCheck /> {isOn ? 'Stop Asking' : 'Protect My Balance'}
      </Button>
      {wanted && (
        <ProofDialog
          title={`Turn ${wanted.enabled ? 'on' : 'off'} balance protection`}
          user={user}
          action={wanted.enabled ? 'Turn On' : 'Turn Off'}
          acceptsWallet
          onProof={(given) => change(wanted.enabled, given)}
          onClose={close}
        />
      )}
    </Card>
  );
}
