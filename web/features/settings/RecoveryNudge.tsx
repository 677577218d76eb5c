import { useState } from 'react';
import { useLocation } from '@tanstack/react-router';
import type { UserView } from '#domain/protocol/accounts.ts';
import { DAY } from '#domain/time/display.ts';
import { useAccount } from '#web/live/hooks.ts';
import { Button } from '#web/ui/Button.tsx';
import { endWelcome, newcomerStore } from '../auth/newcomer.ts';
import { Nudge } from '../shell/Nudge.tsx';
import { useNewCodes } from './use-new-codes.tsx';

const PUT_OFF_MS = 7 * DAY;

/** Once there is something to lose, this offer can be put off for a week, but not for good. */
export function RecoveryNudge({ user }: { user: UserView }) {
  const { start, busy, dialog } = useNewCodes(user);
  const isNew = newcomerStore((state) => state.isNew);
  const seated = Boolean(useAccount().state?.entries.length);
  const inSettings = useLocation({ select: ({ pathname }) => pathname === '/settings' });
  const atStake = seated || user.balance > 0;
  const key = `recoveryPutOff ${user.id}`;
  const [putOff, setPutOff] = useState(
    () => Date.now() - Number(localStorage.getItem(key)) < PUT_OFF_MS,
  );
  function putOffNow() {
    localStorage.setItem(key, String(Date.now()));
    setPutOff(true);
  }
  const loss = user.authType === 'lightning' ? 'lose your wallet' : 'forget your password';

  return (
    <>
      {user.recoveryCodesLeft === 0 && (atStake || isNew) && !putOff && !inSettings && (
        <Nudge
          label="Account recovery"
          text={`Save recovery codes in case you ${loss}.`}
          onDismiss={atStake ? putOffNow : endWelcome}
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
