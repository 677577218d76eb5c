import { NFL_WEEKS, weekName, weekRange } from '#domain/pools/weeks.ts';

export const NFL_WEEK_NAMES = weekRange(1, NFL_WEEKS).map(weekName);

/** Always includes the current value, so that opening a form never changes it. */
export function Options({
  values,
  current,
}: {
  values: readonly string[];
  current?: string | undefined;
}) {
  return [...new Set([...values, ...(current ? [current] : [])])].map((value) => (
    <option key={value}>{value}</option>
  ));
}
