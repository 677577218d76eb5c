import { distance } from 'fastest-levenshtein';
import { foldName } from '../text.ts';

export const isMisspelling = (one: string, other: string) =>
  distance(foldName(one), foldName(other)) <= Math.min(one.length / 3, other.length / 3, 2);

/** Finds the name that `spelling` is a slip for, if there is only one. */
export function nearestSpelling(spelling: string, names: readonly string[]) {
  const near = names.filter((name) => isMisspelling(spelling, name));
  return near.length === 1 ? near[0] : undefined;
}
