import type { Day } from './date-text.ts';

const DAYS_ROUND = 12 * 31;

const placeInYear = ({ month, day }: Day) => (month - 1) * 31 + day;

interface Undated extends Day {
  weekday: number | undefined;
}

/** A season may run over New Year. It begins after the longest stretch with no games. */
function seasonStart(days: readonly Day[]) {
  const places = [...new Set(days.map(placeInYear))].toSorted((a, b) => a - b);
  const gaps = places.map(
    (place, at) => (place - (places.at(at - 1) ?? 0) + DAYS_ROUND) % DAYS_ROUND,
  );
  return places[gaps.indexOf(Math.max(...gaps))] ?? 0;
}

export const weekdayOf = (year: number, { month, day }: Day) =>
  new Date(Date.UTC(year, month - 1, day)).getUTCDay();

export const yearsAround = (now: Date) => [-1, 0, 1].map((step) => now.getUTCFullYear() + step);

/**
 * Gives a year to each date that has none. The first date's is the one that was answered, or else
 * the one, within a year of now, in which nearly all of the stated weekdays are right.
 */
export function yearReader(days: readonly Undated[], answered: number | undefined, now: Date) {
  const start = seasonStart(days);
  const yearIn = (first: number, day: Day) => first + Number(placeInYear(day) < start);
  const named = days.filter(({ weekday }) => weekday !== undefined);
  const agrees = (first: number) =>
    named.filter((day) => weekdayOf(yearIn(first, day), day) === day.weekday).length >
    named.length * 0.9;
  const first = answered ?? yearsAround(now).find(agrees);
  return {
    opens: (day: Day) => placeInYear(day) === start,
    yearOf: (day: Day) => first && yearIn(first, day),
  };
}
