import { useEffect, useEffectEvent } from 'react';
import { closeCheckout } from './checkout.ts';

/** The tick stays on screen for this long before the dialog closes. */
const CONFIRMATION_MS = 1200;

/** The purchase counts as made once there is a `title` for it. */
export function useCloseOnSuccess(title: string | undefined, announce: (title: string) => void) {
  const announceNow = useEffectEvent(announce);
  useEffect(() => {
    if (!title) return undefined;
    announceNow(title);
    const timer = setTimeout(closeCheckout, CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [title]);
}
