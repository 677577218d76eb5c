import { groupBy } from '../collections.ts';
import { countOf } from '../text.ts';
import { DAY, HOUR } from '../time/display.ts';
import { timeInText } from '../time/timed-text.ts';
import { inLockOrder, lockTime } from './open-weeks.ts';
import { earliest, type Slot } from './slots.ts';

/** Locks this close to the first of them make one day's play. */
const DAY_OF_PLAY = 18 * HOUR;

/**
 * A reminder may be sent between `from` and `until` before a lock. Once sent, no other of its kind
 * is sent for that week's locks in the next `reminderCovers`.
 */
export const LEADS = {
  day: { from: DAY, until: 2 * HOUR, covers: 2 * DAY, words: 'a day' },
  hour: { from: HOUR, until: 0, covers: DAY_OF_PLAY, words: 'the hour' },
};

export type LeadTime = keyof typeof LEADS;

const LEAD_NAMES = Object.keys(LEADS) as LeadTime[];

export function leadDue(slot: Slot, now: Date): LeadTime | undefined {
  const left = lockTime(slot) - now.getTime();
  return LEAD_NAMES.find((lead) => left <= LEADS[lead].from && left > LEADS[lead].until);
}

export const dueFrom = (slot: Slot, lead: LeadTime) => new Date(lockTime(slot) - LEADS[lead].from);
export const staleAt = (slot: Slot, lead: LeadTime) => new Date(lockTime(slot) - LEADS[lead].until);

export const nextReminderAt = (slots: readonly Slot[], now: Date) =>
  earliest(
    slots
      .flatMap((slot) => (slot.locksAt ? LEAD_NAMES.map((lead) => dueFrom(slot, lead)) : []))
      .filter((instant) => instant > now),
  );

export interface SentReminder {
  lead: LeadTime;
  slot: string;
  locksAt: Date;
}

/** A reminder of a lock that has since moved named the wrong time, and so covers nothing. */
export function reminderCovers(
  earlier: SentReminder,
  slot: Slot,
  slots: ReadonlyMap<string, Slot>,
) {
  const named = slots.get(earlier.slot);
  if (named?.week !== slot.week || lockTime(named) !== earlier.locksAt.getTime()) return false;
  const gap = lockTime(slot) - lockTime(named);
  return gap >= 0 && gap < LEADS[earlier.lead].covers;
}

export const wordReminder = (poolName: string, count: number, slot: Slot, lead: LeadTime) => ({
  title: `${countOf(count, 'pick')} to make in ${poolName}`,
  message:
    `Your next lock for ${slot.week} is within ${LEADS[lead].words}: ` +
    `${timeInText(new Date(lockTime(slot)))}.`,
});

/** Finds the first lock of each day's play, and numbers the days within their week. */
export function daysOfPlay(slots: readonly Slot[]) {
  const timed = inLockOrder(slots.filter(({ locksAt, voided }) => locksAt && !voided));
  return [...groupBy(timed, ({ week }) => week)].flatMap(([week, inWeek]) => {
    const firsts: number[] = [];
    for (const time of inWeek.map(lockTime)) {
      if (time - (firsts.at(-1) ?? -Infinity) >= DAY_OF_PLAY) firsts.push(time);
    }
    return firsts.map((time, index) => ({ week, day: index + 1, locksAt: new Date(time) }));
  });
}
