import { firstLock, lastLock, type Slot } from './slots.ts';
import { weekNumber, weekNumbersIn, weekRange, type WeekSpan } from './weeks.ts';

interface EmptyWeek {
  number: number;
  /** The week is skipped at the first lock of a later week, once there is one. */
  skipsAt: Date | null;
}

const POSTSEASON = /bowl|play.?off|post.?season|championship|wild.?card|divisional|\bfinals?\b/i;

/**
 * A week with a label has no number to place it by, and skipping can end a pool for good. So it
 * comes after the numbered weeks only if it names a postseason and locks after all their games.
 */
function closingSlots(slots: readonly Slot[]) {
  const numberedEnd = lastLock(slots.filter(({ week }) => weekNumber(week) !== null));
  return slots.filter(
    ({ week, locksAt }) =>
      POSTSEASON.test(week) && (!numberedEnd || (locksAt !== null && locksAt > numberedEnd)),
  );
}

export function emptyWeeks(span: WeekSpan, slots: readonly Slot[]): EmptyWeek[] {
  const weeks = new Set(weekNumbersIn(slots));
  const last = span.lastWeek ?? Math.max(0, ...weeks);
  const first = span.firstWeek ?? Math.min(last || 1, ...weeks);
  const empty = weekRange(first, last).filter((number) => !weeks.has(number));
  if (empty.length === 0) return [];

  const played = slots.filter(({ calledOff }) => !calledOff);
  const closing = closingSlots(played);
  return empty.map((number) => {
    const later = played.filter(({ week }) => (weekNumber(week) ?? 0) > number);
    return { number, skipsAt: firstLock([...later, ...closing]) };
  });
}
