import { useLocation } from '@tanstack/react-router';
import { X } from 'lucide-react';
import type { UserView } from '#domain/protocol/accounts.ts';
import { useAccount } from '#web/live/hooks.ts';
import { Button } from '#web/ui/Button.tsx';
import { endWelcome, newcomerStore } from '../auth/newcomer.ts';
import { useNewCodes } from './use-new-codes.tsx';

/** An offer that a new account can wave away, and that stays once there is something to lose. */
export function RecoveryNudge({ user }: { user: UserView }) {
  const { start, busy, dialog } = useNewCodes(user);
  const isNew = newcomerStore((state) => state.isNew);
  const seated = Boolean(useAccount().state?.poolIds.length);
  const inSettings = useLocation({ select: ({ pathname }) => pathname === '/settings' });
  const atStake = seated || user.balance > 0;
  const loss = user.authType === 'lightning' ? 'lose your wallet' : 'forget your password';

  return (
    <>
      {user.recoveryCodesLeft === 0 && (atStake || isNew) && !inSettings && (
        <aside aria-label="Account recovery" className="bg-blue-wash text-xs sm:text-sm">
          <div className="mx-auto flex max-w-6xl items-center gap-2 px-4 py-1.5">
            <p className="min-w-0 flex-1 text-blue">Save recovery codes in case you {loss}.</p>
            <Button size="small" className="shrink-0" busy={busy} onClick={start}>
              Get Codes
            </Button>
            {!atStake && (
              <Button
                variant="quiet"
                size="small"
                className="-mr-3 -ml-1"
                aria-label="Not now"
                onClick={endWelcome}
              >
                <X />
              </Button>
            )}
          </div>
        </aside>
      )}
      {dialog}
    </>
  );
}
