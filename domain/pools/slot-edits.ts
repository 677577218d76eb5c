import { conflictAt } from '../problem.ts';
import { DAY, HOUR } from '../time/display.ts';
import { isLocked, type LockMark, type Slot } from './slots.ts';
import { weekNumber } from './weeks.ts';

const FURTHEST_DAYS = 300;

/** One change to something that is picked, whether a game or a series. */
export interface SlotEdit {
  name: string;
  field: string;
  /** Absent when it is added. `scheduledLock` is the lock it had before any postponement. */
  before?: { locksAt: Date | null; scheduledLock: Date };
  /** Absent when it is removed. */
  after?: { week: string; locksAt: Date };
  /** Whether the change is more than one of times, so that picks on it may no longer hold. */
  reshaped?: boolean;
}

export interface EditContext {
  pool: LockMark & {
    currentParticipants: number;
    status: string;
    awaitingTiebreaker?: boolean;
    lastWeek?: number | null;
  };
  slots: readonly Slot[];
  byAdmin: boolean;
  now: Date;
}

function whyRefused({ name, before, after, reshaped }: SlotEdit, context: EditContext) {
  const { pool, slots, byAdmin, now } = context;
  const empty = pool.currentParticipants === 0;
  if (pool.status === 'settling' || pool.awaitingTiebreaker)
    return 'Play is over, so nothing that is picked can change';
  if (before && isLocked(before, pool, now)) {
    // An administrator may record when a locked game is really played. Its lock stays.
    const allowed = after ? byAdmin && !reshaped : empty;
    return allowed ? undefined : `${name} has locked, so it cannot change`;
  }
  if (empty || byAdmin) return undefined;

  const begun = slots.filter((slot) => !slot.calledOff && isLocked(slot, pool, now));
  if (before && begun.length > 0)
    return `Play has begun, so only an administrator can change ${name}`;
  if (!after) return undefined;
  if (begun.some(({ week }) => week === after.week))
    return `${after.week} has begun, so ${name} cannot be added to it`;

  const timeUntil = (instant: Date) => instant.getTime() - now.getTime();
  // A new round, or a far-off game, would let a creator who is losing keep the pot waiting.
  const newLabel =
    weekNumber(after.week) === null && slots.every(({ week }) => week !== after.week);
  if (begun.length > 0 && newLabel && pool.lastWeek)
    return `Play has begun, so only an administrator can add "${after.week}" to the pool's weeks`;
  if (begun.length > 0 && timeUntil(after.locksAt) > FURTHEST_DAYS * DAY)
    return `${name} is more than ${FURTHEST_DAYS} days away, so only an administrator can add it`;
  if (before && after.locksAt > before.scheduledLock && timeUntil(before.scheduledLock) < DAY) {
    return `${name} locks in less than a day, so only an administrator can move it later`;
  }
  // A postponed game has no lock, so whatever time it is given is a new one.
  const sooner = !before?.locksAt || reshaped || after.locksAt < before.scheduledLock;
  return sooner && timeUntil(after.locksAt) < HOUR
    ? `${name} would lock in less than an hour, which is too little notice for those who have joined`
    : undefined;
}

/** Keeps whoever edits a pool from turning its schedule against the people who paid to play. */
export function checkSlotEdits(edits: readonly SlotEdit[], context: EditContext) {
  for (const edit of edits) {
    const reason = whyRefused(edit, context);
    if (reason) throw conflictAt('edit_refused', edit.field, reason);
  }
}
