import { mechanicOf } from '#domain/mechanics/registry.ts';
import { joiningClosesAt } from '#domain/pools/joining.ts';
import { earliest, firstLock, isRevealed, latest, type Slot } from '#domain/pools/slots.ts';
import { isEnded, isInPlay } from '#domain/pools/status.ts';
import { DAY } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { asItStands, gamesOf, slotsOf } from '../mechanics/loaded-pool.ts';

export const OVERDUE_AFTER = 7 * DAY;

/** Returns since when a missing result has held the pool up, unless that has been reported. */
export function waitingSince(loaded: LoadedPool): Date | null {
  const { pool } = loaded;
  if (!isInPlay(pool.status)) return null;
  const locked = slotsOf(loaded).filter((slot) => isRevealed(slot, pool));
  const ends = (slots: Slot[]) => slots.map(({ endsAt, locksAt }) => endsAt ?? locksAt);
  const ungraded = locked.filter(({ decided }) => !decided);
  // With nothing left to lock, it waits for a tiebreaker, a postponed game or a missing week.
  const since = earliest(ends(ungraded)) ?? (pool.nextLockAt ? null : latest(ends(locked)));
  return since?.getTime() === pool.overdueSince?.getTime() ? null : since;
}

/** A pool whose games or teams never come would hold its entry fees unnoticed. */
export function nextIdleAlert(loaded: LoadedPool): Date | null {
  const { status, overdueSince, createdAt } = loaded.pool;
  const idle = !isEnded(status) && slotsOf(loaded).length === 0;
  return idle ? after(overdueSince ?? createdAt, 30 * DAY) : null;
}

/** Works out what the pool waits for, the times that its card shows, and when it is next due. */
export function refreshTimetable(changing: LoadedPool) {
  const loaded = asItStands(changing);
  const { pool } = loaded;
  const slots = slotsOf(loaded).filter(({ calledOff }) => !calledOff);
  const ended = isEnded(pool.status);
  pool.live = !ended && gamesOf(loaded).some(({ status }) => status === 'live');
  pool.firstLockAt = firstLock(slots);
  pool.nextLockAt = ended ? null : firstLock(slots.filter((slot) => !isRevealed(slot, pool)));
  pool.joinClosesAt = joiningClosesAt(pool.entryDeadline, slots, mechanicOf(pool).joiningEnds);

  pool.playWaits = ended ? [] : loaded.engine.waits(loaded);

  const closed = isRevealed({ locksAt: pool.joinClosesAt }, pool);
  const waiting = waitingSince(loaded);
  const weeksDue = pool.finishedWeeks.map(({ paysAt }) => (paysAt ? new Date(paysAt) : null));
  const events = [
    pool.nextLockAt,
    closed ? null : pool.joinClosesAt,
    ...(pool.disputed ? [] : [pool.settlesAt, ...weeksDue]),
    ...pool.playWaits.map(({ until }) => (until ? new Date(until) : null)),
    nextIdleAlert(loaded),
    waiting && after(waiting, OVERDUE_AFTER),
  ];
  pool.dueAt = ended ? null : earliest(events);
}
