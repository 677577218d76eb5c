import * as Radix from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { useReconnecting } from '#web/live/connection.ts';
import { IconButton } from '#web/ui/Button.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { rememberFocus } from '#web/ui/focus.ts';
import { Grid } from './Grid.tsx';
import { PeriodList, WinningNow } from './Scoreboard.tsx';
import type { Squares } from './squares.ts';

/** A phone that has no full screen, or may not stay awake, still gets the whole window. */
function useWholeScreen(onLeave: () => void) {
  const leave = useEffectEvent(onLeave);
  useEffect(() => {
    const ignore = () => undefined;
    if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(ignore);
    const awake = 'wakeLock' in navigator ? navigator.wakeLock.request().catch(ignore) : undefined;
    const follow = () => document.fullscreenElement ?? leave();
    document.addEventListener('fullscreenchange', follow);
    return () => {
      document.removeEventListener('fullscreenchange', follow);
      if (document.fullscreenElement) void document.exitFullscreen();
      void awake?.then((lock) => lock?.release());
    };
  }, []);
}

interface TelevisionProps {
  pool: PoolView;
  squares: Squares;
  onClose: () => void;
}

export function Television({ pool, squares, onClose }: TelevisionProps) {
  const [returnFocus] = useState(rememberFocus);
  const offline = useReconnecting();
  useWholeScreen(onClose);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Content
          aria-describedby={undefined}
          onCloseAutoFocus={returnFocus}
          className="fixed inset-0 z-50 flex items-center justify-center gap-[3vmin] overflow-y-auto bg-page p-[2vmin] text-[max(0.875rem,2.7vmin)] portrait:flex-col portrait:justify-start"
        >
          <Grid squares={{ ...squares, myId: undefined }} className="w-[96vmin] shrink-0" />
          <div className="w-full max-w-[28em] min-w-0 space-y-[0.8em]">
            <div className="flex items-start justify-between gap-2">
              <Radix.Title className="text-[1.5em] leading-tight font-extrabold">
                {pool.name}
              </Radix.Title>
              <IconButton icon={X} label="Leave full screen" onClick={onClose} />
            </div>
            {offline && (
              <Notice tone="yellow" announce>
                Reconnecting. This may be out of date.
              </Notice>
            )}
            <WinningNow squares={squares} />
            <PeriodList pool={pool} squares={squares} />
          </div>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
