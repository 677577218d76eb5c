import { inviteAtHand, NewAccountRules } from './NewAccountRules.tsx';
import { Zap } from 'lucide-react';
import { useState } from 'react';
import { api } from '#web/live/api.ts';
import { setCurrentUser } from '#web/live/current-user.ts';
import { Button } from '#web/ui/Button.tsx';
import { toast, useAction } from '#web/ui/toast.ts';
import { openChallenge, WalletChallenge, type Challenge } from './WalletChallenge.tsx';

async function signIn(k1: string) {
  const body = { k1, invite: inviteAtHand() };
  setCurrentUser((await api('POST /api/auth/lightning/complete', { body })).user);
  toast('Logged in successfully!');
}

export function LightningLogin() {
  const [challenge, setChallenge] = useState<Challenge>();
  const opening = useAction('Error', 'Failed to initialize Lightning auth.');
  const completing = useAction('Login failed', 'Could not reach the site.');

  return (
    <div className="space-y-3">
      <p className="text-sm text-muted">
        Stay anonymous: your wallet proves who you are, with no username, password or email.
      </p>
      <NewAccountRules />
      {challenge && (
        <WalletChallenge
          challenge={challenge}
          onSigned={(k1) => completing.run(() => signIn(k1))}
        />
      )}
      {challenge ? (
        <Button variant="quiet" className="w-full" onClick={() => setChallenge(undefined)}>
          Try Again
        </Button>
      ) : (
        <Button
          variant="primary"
          className="w-full"
          busy={opening.busy && 'Initializing...'}
          onClick={() => opening.run(async () => setChallenge(await openChallenge()))}
        >
          <Zap /> Login with Lightning
        </Button>
      )}
    </div>
  );
}
