import { sum } from '../collections.ts';
import { conflict } from '../problem.ts';
import { countOf } from '../text.ts';
import type { Slot } from './slots.ts';

/**
 * This counts each slot's hidden picks, as far as an editor may know them. Where the choice of a
 * game is itself the pick, as in Survivor, each slot has its whole week's count and is not `exact`.
 */
export interface HeldPicks {
  exact: boolean;
  slots: { key: string; week: string; picks: number }[];
}

export const NO_PICKS: HeldPicks = { exact: true, slots: [] };

export const picksOn = ({ slots }: HeldPicks, key: string) =>
  slots.find((slot) => slot.key === key)?.picks ?? 0;

/** Counts the most picks that can be lost if only these slots stay as they were. */
export function picksLostTo(held: HeldPicks, kept: readonly Pick<Slot, 'key' | 'week'>[]) {
  const weekOf = new Map(kept.map(({ key, week }) => [key, week]));
  if (held.exact) return sum(held.slots.map(({ key, picks }) => (weekOf.has(key) ? 0 : picks)));
  const disturbed = held.slots.filter(({ key, week }) => weekOf.get(key) !== week);
  return sum([...new Map(disturbed.map(({ week, picks }) => [week, picks])).values()]);
}

export const lossInWords = (picks: number, exact: boolean) =>
  exact
    ? `This clears ${countOf(picks, 'pick')}.`
    : `This may clear up to ${countOf(picks, 'pick')}. The exact number would give away picks that are still hidden.`;

/** This warns an editor who asked to be told first. It reveals nothing of what anyone picked. */
export function refuseToClearPicks(picks: number, exact: boolean) {
  if (picks > 0) throw conflict('picks_at_stake', lossInWords(picks, exact));
}
