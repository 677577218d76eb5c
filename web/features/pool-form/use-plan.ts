import { mechanicOf } from '#domain/mechanics/registry.ts';
import { defaultFirstWeek, defaultLastWeek } from '#domain/pools/terms.ts';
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
  const [poolType, week, chosenLast, listed] = usePoolValues([
    'poolType',
    'week',
    'lastWeek',
    'games',
  ]);
  const terms = { poolType, week };
  const { usesGames, rounds } = mechanicOf(terms);
  const games = (usesGames ? listed : []).map((game) => ({
    ...game,
    gameTime: kickoffAt(game.gameTime),
  }));
  const span = chosenLast
    ? { firstWeek: spanOfLabel(week).firstWeek, lastWeek: Number(chosenLast) }
    : { firstWeek: defaultFirstWeek(terms, games), lastWeek: defaultLastWeek(terms, games) };
  return { poolType, span, games, weeks: plannedWeeks(span, games, rounds) };
}
