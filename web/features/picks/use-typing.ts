import { useEffect } from 'react';
import type { Target } from '#web/live/picks/queue.ts';
import type { Saver } from './use-saver.ts';

/** What is being typed for a pick. If its lock comes first, that is reported. */
export function useTyping<Typed>(saver: Saver, target: Target, open: boolean) {
  const typed = saver.typedAt<Typed>(target);
  useEffect(() => {
    if (!open && typed !== undefined) saver.giveUp(target);
  });
  return open ? typed : undefined;
}
