import { groupBy } from '../../collections.ts';
import { matchupName, type Matchup } from '../../pools/games.ts';
import { weekRange } from '../../pools/weeks.ts';
import { invalid } from '../../problem.ts';

type WeekGame = Matchup & { id: string; week: string };

/** Lists the numbers that a week's games can still take, highest first. */
export const freeNumbers = (gamesInWeek: number, fixed: readonly number[]) =>
  weekRange(1, gamesInWeek)
    .filter((number) => !fixed.includes(number))
    .toReversed();

/**
 * Gives each wish, highest first, the nearest free number that keeps them all in that order.
 * `free` is highest first too, and has at least as many.
 */
export function fitNumbers(wishes: readonly number[], free: readonly number[]) {
  let at = -1;
  return wishes.map((wish, index) => {
    const nearest = free.findIndex((number) => number <= wish);
    const latest = free.length - (wishes.length - index);
    at = Math.min(latest, Math.max(at + 1, nearest === -1 ? latest : nearest));
    return free[at] ?? 1;
  });
}

/**
 * Gives the new numbers, by game, that end a week's clashes and keep its open games in order. Of
 * two games that want one number, the one that was just sent goes higher.
 */
export function renumberWeek(
  inWeek: readonly (WeekGame & { open: boolean; sent: boolean; number: number | undefined })[],
) {
  const fixed = inWeek.flatMap(({ open, number }) => (open ? [] : (number ?? [])));
  const movable = inWeek
    .flatMap(({ id, open, sent, number }) => (open && number ? [{ id, sent, number }] : []))
    .toSorted((a, b) => b.number - a.number || Number(b.sent) - Number(a.sent));
  const numbers = fitNumbers(
    movable.map(({ number }) => number),
    freeNumbers(inWeek.length, fixed),
  );
  return new Map(
    movable.flatMap(({ id, number }, at) =>
      numbers[at] === number ? [] : [[id, numbers[at] ?? 1]],
    ),
  );
}

/** Checks the weeks that a batch changes. `numberOf` answers for the sheet as it would be saved. */
export function checkNumbers(
  games: readonly WeekGame[],
  changed: ReadonlySet<string>,
  numberOf: (gameId: string) => number | undefined,
) {
  for (const [week, inWeek] of groupBy(games, (game) => game.week)) {
    if (!inWeek.some(({ id }) => changed.has(id))) continue;
    for (const [number, sharing] of groupBy(inWeek, ({ id }) => numberOf(id))) {
      if (number === undefined || !sharing.some(({ id }) => changed.has(id))) continue;
      if (number > inWeek.length)
        throw invalid(
          'picks',
          `Confidence in ${week} runs from 1 to ${inWeek.length}, not to ${number}`,
        );
      if (sharing.length > 1)
        throw invalid(
          'picks',
          `Confidence ${number} is used twice: ${sharing.slice(0, 2).map(matchupName).join(' and ')}`,
        );
    }
  }
}
