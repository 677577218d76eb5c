import { mechanicOf } from '#domain/mechanics/registry.ts';
import { defaultSpan, isSpanless, roundsOf } from '#domain/pools/terms.ts';
import { plannedWeeks } from '#domain/pools/weekly.ts';
import { spanOfLabel } from '#domain/pools/weeks.ts';
import { instantOf, usePoolValues } from './values.ts';

/** Reading a season's times takes too long to do again at every key. */
const kickoffs = new Map<string, Date>();

function kickoffAt(typed: string) {
  const kickoff = kickoffs.get(typed) ?? instantOf(typed);
  kickoffs.set(typed, kickoff);
  return kickoff;
}

/** Gives the weeks and the games that the pool would have if the form were sent now. */
export function usePlan() {
  const [poolType, week, chosenLast, listed, rounds] = usePoolValues([
    'poolType',
    'week',
    'lastWeek',
    'games',
    'rounds',
  ]);
  const terms = { poolType, week, rounds };
  const { usesGames } = mechanicOf(terms);
  const games = (usesGames ? listed : []).map((game) => ({
    ...game,
    gameTime: kickoffAt(game.gameTime),
  }));
  const span =
    chosenLast && !isSpanless(terms)
      ? { firstWeek: spanOfLabel(week).firstWeek, lastWeek: Number(chosenLast) }
      : defaultSpan(terms, games);
  return { poolType, rounds, span, games, weeks: plannedWeeks(span, games, roundsOf(terms)) };
}
