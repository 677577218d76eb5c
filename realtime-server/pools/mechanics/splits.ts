import { compareText, groupBy, sum } from '#domain/collections.ts';
import type { SideView } from '#domain/protocol/picks.ts';

export const picksAmong = (counted: readonly { picks: number }[]) =>
  sum(counted.map(({ picks }) => picks));

/** Adds up choices that take the same side, and puts the most popular first. */
export const byPopularity = (choices: SideView[]): SideView[] =>
  [...groupBy(choices, ({ name }) => name)]
    .map(([name, same]) => ({
      name,
      picks: picksAmong(same),
      isCorrect: same[0]?.isCorrect ?? null,
    }))
    .toSorted((a, b) => b.picks - a.picks || compareText(a.name, b.name));
