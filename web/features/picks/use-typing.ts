import { useEffect } from 'react';
import type { PickTarget } from '#web/live/picks/queue.ts';
import type { Saver } from './use-saver.ts';

/** Text that is still being typed when its pick locks is reported as too late. */
export function useTyping<Typed>(saver: Saver, target: PickTarget, open: boolean) {
  const typed = saver.typedAt<Typed>(target);
  useEffect(() => {
    if (!open && typed !== undefined) saver.markTooLate(target);
  });
  return open ? typed : undefined;
}
