import { DAY } from '../time/display.ts';
import { inNewYork } from '../time/instants.ts';
import { earliest, latest } from './slots.ts';

export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
];

export const WEEK_LOCK_FORM = new RegExp(`^(${WEEKDAYS.join('|')}) ([01]\\d|2[0-3]):([0-5]\\d)$`);

/** A time that is any further ahead of a week's first game belongs to the week before. */
const LONGEST_LEAD = 3 * DAY;

function partsOf(weekLock: string) {
  const [, day = '', hour, minute] = WEEK_LOCK_FORM.exec(weekLock) ?? [];
  return { day, hour: Number(hour), minute: Number(minute) };
}

export function formatWeekLock(weekLock: string) {
  const { day, hour, minute } = partsOf(weekLock);
  const time = `${hour % 12 || 12}:${String(minute).padStart(2, '0')} ${hour < 12 ? 'AM' : 'PM'}`;
  return `${day} ${time} ET`;
}

/**
 * Finds when a week with these kickoffs locks: the first time that the day and hour come round
 * during it, or else shortly before it. A week that is over by then has no such lock.
 */
export function lockOfWeek(weekLock: string, kickoffs: readonly Date[]): Date | null {
  const [first, last] = [earliest(kickoffs), latest(kickoffs)];
  if (!first || !last) return null;
  const { day, hour, minute } = partsOf(weekLock);
  const start = inNewYork(first);
  const times = [-7, 0, 7].map((shift) => {
    const date = start.add({ days: WEEKDAYS.indexOf(day) + 1 - start.dayOfWeek + shift });
    return new Date(date.withPlainTime({ hour, minute }).epochMilliseconds);
  });
  return (
    times.find((time) => time >= first && time <= last) ??
    times.find((time) => time < first && first.getTime() - time.getTime() < LONGEST_LEAD) ??
    null
  );
}
