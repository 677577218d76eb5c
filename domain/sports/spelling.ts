import { distance } from 'fastest-levenshtein';
import { foldName } from '../text.ts';

/** Whether one name could be a slip of the fingers for the other. */
export const isMisspelling = (one: string, other: string) =>
  distance(foldName(one), foldName(other)) <= Math.min(one.length / 3, other.length / 3, 2);

/** The one name of these that `spelling` could be a slip for. */
export function nearestSpelling(spelling: string, names: readonly string[]) {
  const near = names.filter((name) => isMisspelling(spelling, name));
  return near.length === 1 ? near[0] : undefined;
}
