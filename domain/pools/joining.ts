import { paidToWeeks, type FinishedWeek } from '../money/weekly-prizes.ts';
import { earliest, firstLock, isLocked, lastLock, type LockProgress, type Slot } from './slots.ts';
import { isInPlay, type PoolStatus } from './status.ts';

/** An entry deadline can never pass this lock. */
export type JoiningEnds = 'first-lock' | 'last-lock';

export function joiningClosesAt(
  entryDeadline: Date | null,
  slots: readonly Pick<Slot, 'locksAt'>[],
  ends: JoiningEnds,
): Date | null {
  if (!entryDeadline) return firstLock(slots);
  return earliest([entryDeadline, ends === 'first-lock' ? firstLock(slots) : lastLock(slots)]);
}

interface Joinable extends LockProgress {
  status: PoolStatus;
  joinClosesAt: Date | null;
  currentParticipants: number;
  maxParticipants: number;
}

type JoinRefusal = 'not_open' | 'deadline_passed' | 'pool_full';

export function whyCannotJoin(pool: Joinable, now: Date): JoinRefusal | null {
  if (!isInPlay(pool.status)) return 'not_open';
  if (isLocked({ locksAt: pool.joinClosesAt }, pool, now)) return 'deadline_passed';
  return pool.currentParticipants >= pool.maxParticipants ? 'pool_full' : null;
}

export const JOIN_REFUSALS: Record<JoinRefusal, string> = {
  not_open: 'This pool is not taking entries',
  deadline_passed: 'The deadline to join this pool has passed',
  pool_full: 'This pool is full',
};

/** Voiding a paid week's games can put the first lock back in the future, but play has begun. */
export const hasBegun = (
  pool: LockProgress & { firstLockAt: Date | null; finishedWeeks: readonly FinishedWeek[] },
  now: Date,
) => isLocked({ locksAt: pool.firstLockAt }, pool, now) || paidToWeeks(pool) > 0;
