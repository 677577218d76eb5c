import { useEffect, useEffectEvent } from 'react';
import { closeCheckout } from './checkout.ts';

/** How long the tick stays on screen before the dialog closes. */
const CONFIRMATION_MS = 1200;

/** Announces a purchase once there is a `title` for it, and then closes the dialog. */
export function useSuccess(title: string | undefined, announce: (title: string) => void) {
  const announceNow = useEffectEvent(announce);
  useEffect(() => {
    if (!title) return undefined;
    announceNow(title);
    const timer = setTimeout(closeCheckout, CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [title]);
}
