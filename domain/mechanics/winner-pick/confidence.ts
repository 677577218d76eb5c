import { groupBy } from '../../collections.ts';
import { matchupName, type Matchup } from '../../pools/games.ts';
import { weekRange } from '../../pools/weeks.ts';
import { invalid } from '../../problem.ts';

type WeekGame = Matchup & { id: string; week: string };

/** The numbers that a week's games can still take, highest first. */
export const freeNumbers = (gamesInWeek: number, fixed: readonly number[]) =>
  weekRange(1, gamesInWeek)
    .filter((number) => !fixed.includes(number))
    .toReversed();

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
