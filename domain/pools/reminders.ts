import { groupBy } from '../collections.ts';
import { countOf } from '../text.ts';
import { DAY, formatTime, HOUR } from '../time/display.ts';
import { timeInText } from '../time/timed-text.ts';
import { inLockOrder, lockTime } from './open-weeks.ts';
import { earliest, latest, type Slot } from './slots.ts';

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

/** One person has `count` picks to make in a week, and `slot` is the first that lacks one. */
export interface PicksOwed {
  count: number;
  slot: Slot;
  /** These entries lack picks. They are named only in a pool that allows several. */
  entries: string[];
}

const MOST_NAMED = 5;

function whichEntries({ entries }: PicksOwed) {
  const more = entries.length > MOST_NAMED ? ` and ${entries.length - MOST_NAMED} more` : '';
  return entries.length > 0
    ? ` Still to pick: ${entries.slice(0, MOST_NAMED).join(', ')}${more}.`
    : '';
}

const titleOf = (poolName: string, { count }: PicksOwed) =>
  `${countOf(count, 'pick')} to make in ${poolName}`;

export const wordReminder = (poolName: string, owed: PicksOwed, lead: LeadTime) => ({
  title: titleOf(poolName, owed),
  message:
    `Your next lock for ${owed.slot.week} is within ${LEADS[lead].words}: ` +
    `${timeInText(new Date(lockTime(owed.slot)))}.${whichEntries(owed)}`,
});

export function wordNudge(poolName: string, owed: PicksOwed, sender: string) {
  const { week, locksAt } = owed.slot;
  const lock = locksAt ? ` Your next lock is ${timeInText(locksAt)}.` : '';
  const message = `${sender} reminds you to pick for ${week}.${lock}${whichEntries(owed)}`;
  return { title: titleOf(poolName, owed), message };
}

export const NUDGES_A_WEEK = 2;
const BETWEEN_NUDGES = 12 * HOUR;

/** Says why a pool that has sent these nudges, all its staff together, cannot send another. */
export function whyNoNudge(
  sent: readonly { week: string; sentAt: Date }[],
  week: string,
  now: Date,
) {
  if (sent.filter((nudge) => nudge.week === week).length >= NUDGES_A_WEEK)
    return { reason: `${week} has had its ${NUDGES_A_WEEK} nudges`, nextAt: null };
  const last = latest(sent.map(({ sentAt }) => sentAt));
  const nextAt = last && new Date(last.getTime() + BETWEEN_NUDGES);
  return nextAt && nextAt > now
    ? { reason: `The next nudge can be sent ${formatTime(nextAt)}`, nextAt }
    : undefined;
}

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
