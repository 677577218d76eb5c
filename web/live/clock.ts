import { useSyncExternalStore } from 'react';
import { isEnded } from '#domain/pools/status.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { liveStreams } from './connection.ts';

export const serverNow = () => Date.now() + liveStreams.store.getState().clockOffset;

const listeners = new Set<() => void>();
let timer: ReturnType<typeof setTimeout>;

/** A single timer fires on the turn of the server's second, so that no two countdowns disagree. */
function awaitTick() {
  timer = setTimeout(
    () => {
      awaitTick();
      for (const listener of listeners) listener();
    },
    1000 - (serverNow() % 1000),
  );
}

function everySecond(listener: () => void) {
  if (listeners.size === 0) awaitTick();
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) clearTimeout(timer);
  };
}

/** The value is derived from the server's time each second, but renders only when it changes. */
export const useClock = <Value extends string | number | boolean>(derive: (now: number) => Value) =>
  useSyncExternalStore(everySecond, () => derive(Math.floor(serverNow() / 1000) * 1000));

export type IsLocked = (locksAt: string | null) => boolean;

/** The component renders again as each of these slots locks. */
export function useIsLocked(
  pool: PoolView,
  slots: readonly { locksAt: string | null }[],
): IsLocked {
  const through = useClock((now) => {
    const passed = slots
      .map(({ locksAt }) => (locksAt ? Date.parse(locksAt) : 0))
      .filter((time) => time <= now);
    return Math.max(pool.lockedThrough ? Date.parse(pool.lockedThrough) : 0, ...passed);
  });
  return (locksAt) => locksAt !== null && Date.parse(locksAt) <= through;
}

export const useHasBegun = (pool: PoolView) =>
  useIsLocked(pool, [{ locksAt: pool.startDate }])(pool.startDate);

export const takesPicks = (pool: PoolView, locksAt: string | null, isLocked: IsLocked) =>
  locksAt !== null && !isLocked(locksAt) && !isEnded(pool.status);
