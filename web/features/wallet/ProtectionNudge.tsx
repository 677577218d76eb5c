import { useLocation } from '@tanstack/react-router';
import { useState } from 'react';
import type { UserView } from '#domain/protocol/accounts.ts';
import { ButtonLink } from '#web/ui/Button.tsx';
import { Nudge } from '../shell/Nudge.tsx';

/** This waits until recovery codes are saved, since one banner is enough on a phone. */
export function ProtectionNudge({ user }: { user: UserView }) {
  const key = `protectionDeclined ${user.id}`;
  const [declined, setDeclined] = useState(() => localStorage.getItem(key) !== null);
  const offeredOnPage = useLocation({
    select: ({ pathname }) => pathname === '/wallet' || pathname === '/settings',
  });
  const due = user.balance > 0 && user.recoveryCodesLeft > 0 && !user.balanceProtected;
  if (!due || declined || offeredOnPage) return null;

  function decline() {
    localStorage.setItem(key, 'yes');
    setDeclined(true);
  }

  return (
    <Nudge
      label="Balance protection"
      text="Keep a stolen phone from spending your sats."
      onDismiss={decline}
    >
      <ButtonLink to="/settings" hash="protection" size="small" className="shrink-0">
        Set Up
      </ButtonLink>
    </Nudge>
  );
}
