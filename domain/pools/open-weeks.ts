import { groupBy } from '../collections.ts';
import { DAY } from '../time/display.ts';
import { isOpen, type LockProgress, type Slot } from './slots.ts';

/** An open week holds the slots that can be picked now, in order of lock. */
export type OpenWeek = readonly [Slot, ...Slot[]];

export const lockTime = ({ locksAt }: Slot) => locksAt?.getTime() ?? Number.MAX_SAFE_INTEGER;

export const inLockOrder = (slots: readonly Slot[]) =>
  slots.toSorted((a, b) => lockTime(a) - lockTime(b));

/** The weeks come in order of their next lock. */
export function openWeeks(slots: readonly Slot[], pool: LockProgress, now: Date): OpenWeek[] {
  const open = slots.filter(
    (slot) => !slot.decided && !slot.notOpenYet && (slot.untimed || isOpen(slot, pool, now)),
  );
  return [...groupBy(inLockOrder(open), ({ week }) => week).values()].flatMap(([first, ...rest]) =>
    first ? [[first, ...rest] as const] : [],
  );
}

/** Takes the next week to lock, and any that follows it within a day, as playoff rounds can. */
export function weeksLockingNext([next, ...later]: readonly OpenWeek[]): OpenWeek[] {
  if (!next) return [];
  const soon = ([slot]: OpenWeek) => slot.locksAt && lockTime(slot) < lockTime(next[0]) + DAY;
  return [next, ...later.filter(soon)];
}
