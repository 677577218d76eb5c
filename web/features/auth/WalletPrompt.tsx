import { useEffect, useEffectEvent, useState } from 'react';
import { Button } from '#web/ui/Button.tsx';
import { useAction } from '#web/ui/toast.ts';
import { openChallenge, WalletChallenge, type Challenge } from './WalletChallenge.tsx';

export function WalletPrompt({ onSigned }: { onSigned: (k1: string) => Promise<void> | void }) {
  const [challenge, setChallenge] = useState<Challenge>();
  const { busy, run } = useAction('Error', 'Could not reach the site. Please try again.');
  const ask = () => run(async () => setChallenge(await openChallenge()));
  const askFirst = useEffectEvent(ask);
  useEffect(() => askFirst(), []);

  function proceed(k1: string) {
    setChallenge(undefined);
    run(async () => onSigned(k1));
  }

  return (
    <div className="space-y-3">
      {challenge && <WalletChallenge challenge={challenge} onSigned={proceed} />}
      <Button className="w-full" busy={busy && 'Please wait...'} onClick={ask}>
        Try Again
      </Button>
    </div>
  );
}
