import { useLocation } from '@tanstack/react-router';
import type { UserView } from '#domain/protocol/accounts.ts';
import { useAccount } from '#web/live/hooks.ts';
import { Button } from '#web/ui/Button.tsx';
import { endWelcome, newcomerStore } from '../auth/newcomer.ts';
import { Nudge } from '../shell/Nudge.tsx';
import { useNewCodes } from './use-new-codes.tsx';

/** A new account can dismiss this offer, but it stays once there is something to lose. */
export function RecoveryNudge({ user }: { user: UserView }) {
  const { start, busy, dialog } = useNewCodes(user);
  const isNew = newcomerStore((state) => state.isNew);
  const seated = Boolean(useAccount().state?.entries.length);
  const inSettings = useLocation({ select: ({ pathname }) => pathname === '/settings' });
  const atStake = seated || user.balance > 0;
  const loss = user.authType === 'lightning' ? 'lose your wallet' : 'forget your password';

  return (
    <>
      {user.recoveryCodesLeft === 0 && (atStake || isNew) && !inSettings && (
        <Nudge
          label="Account recovery"
          text={`Save recovery codes in case you ${loss}.`}
          onDismiss={atStake ? undefined : endWelcome}
        >
          <Button size="small" className="shrink-0" busy={busy} onClick={start}>
            Get Codes
          </Button>
        </Nudge>
      )}
      {dialog}
    </>
  );
}
