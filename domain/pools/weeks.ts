export const NFL_WEEKS = 18;
export const MAX_WEEK = 99;

const ONE_WEEK = /^(?:week\s*)?0?([1-9]\d?)(?:(?:\s*[-–,]\s*|\s+)\d{4})?$/i;
const WEEK_RANGE = /^weeks?\s*([1-9]\d?)\s*[-–]\s*([1-9]\d?)(?!\d)/i;

/** Reads the number in `Week 3`, `3` or `Week 3 - 2025`. A label such as `Matchday` has none. */
export function weekNumber(week: string): number | null {
  const digits = ONE_WEEK.exec(week)?.[1];
  return digits ? Number(digits) : null;
}

export const weekName = (number: number) => `Week ${number}`;

/** Gives each numbered week one spelling. Other labels stay as typed. */
export function normalizeWeek(week: string): string {
  const number = weekNumber(week);
  return number === null ? week : weekName(number);
}

export interface WeekSpan {
  firstWeek: number | null;
  lastWeek: number | null;
}

/** Reads the span that a pool's own label states, as in `Week 3` or `Weeks 1-8 (Survivor)`. */
export function spanOfLabel(label: string): WeekSpan {
  const range = WEEK_RANGE.exec(label);
  if (range) return { firstWeek: Number(range[1]), lastWeek: Number(range[2]) };
  return { firstWeek: weekNumber(label), lastWeek: null };
}

export function weekCounts({ firstWeek, lastWeek }: WeekSpan, week: string): boolean {
  const number = weekNumber(week);
  return number === null || (number >= (firstWeek ?? 1) && number <= (lastWeek ?? MAX_WEEK));
}

export const weekNumbersIn = (items: readonly { week: string }[]) =>
  items.flatMap(({ week }) => weekNumber(week) ?? []);

export const weekRange = (first: number, last: number) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

/** Numbered weeks come first, in order, and then labels in the order that they came. */
const compareWeeks = (a: string, b: string) =>
  (weekNumber(a) ?? MAX_WEEK + 1) - (weekNumber(b) ?? MAX_WEEK + 1);

export const weeksOf = (items: readonly { week: string }[]) =>
  [...new Set(items.map(({ week }) => week))].toSorted(compareWeeks);

/** A pick made ahead by someone who then went out was never played. */
export const wasPlayed = (week: string, eliminatedWeek: number | null | undefined) =>
  (weekNumber(week) ?? 0) <= (eliminatedWeek ?? Infinity);
