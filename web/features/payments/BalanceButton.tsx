import { useState } from 'react';
import { formatSats } from '#domain/money/sats.ts';
import type { UserView } from '#domain/protocol/accounts.ts';
import { Button } from '#web/ui/Button.tsx';
import { later } from '#web/ui/later.tsx';
import { useAction } from '#web/ui/toast.ts';
import type { Proof } from '../auth/ProofPrompt.tsx';

// Few accounts need this prompt, and it brings the form libraries with it.
const ProofPrompt = later(async () => (await import('../auth/ProofPrompt.tsx')).ProofPrompt);

interface BalanceButtonProps {
  user: UserView;
  amount: number;
  failure: [title: string, fallback: string];
  onBuy: (proof?: Proof) => Promise<void>;
}

/** This button also takes a free seat, which needs no proof even from a protected balance. */
export function BalanceButton({ user, amount, failure, onBuy }: BalanceButtonProps) {
  const [asking, setAsking] = useState(false);
  const { busy, run } = useAction(...failure);
  const needsProof = user.balanceProtected && amount > 0;
  if (asking && needsProof)
    return (
      <ProofPrompt user={user} action={`Pay ${formatSats(amount)}`} acceptsWallet onProof={onBuy} />
    );
  return (
    <>
      <Button
        variant="primary"
        busy={busy && 'Processing...'}
        onClick={() => (needsProof ? setAsking(true) : run(onBuy))}
      >
        {amount > 0 ? 'Pay from Balance' : 'Join Pool'}
      </Button>
      {amount > 0 && (
        <p className="text-center text-sm text-muted">
          Your balance is {formatSats(user.balance)}.
        </p>
      )}
    </>
  );
}
