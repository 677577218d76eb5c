import { mechanicOf } from '#domain/mechanics/registry.ts';
import { endingInWords } from '#domain/pools/promised-ending.ts';
import { reviewMinutesOf } from '#domain/pools/review.ts';
import { defaultFirstWeek, defaultLastWeek } from '#domain/pools/terms.ts';
import { spanOfLabel } from '#domain/pools/weeks.ts';
import { useSite } from '#web/live/site.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { instantOf, usePoolValues } from './values.ts';

/** Reading a season's times takes too long to do again at every key. */
const kickoffs = new Map<string, Date>();

function kickoffAt(typed: string) {
  const kickoff = kickoffs.get(typed) ?? instantOf(typed);
  kickoffs.set(typed, kickoff);
  return kickoff;
}

export function EndingNotice() {
  const site = useSite();
  const [poolType, week, chosenLast, listed, creatorGrades, reviewMinutes] = usePoolValues([
    'poolType',
    'week',
    'lastWeek',
    'games',
    'creatorGrades',
    'reviewMinutes',
  ]);
  if (!site) return null;

  const terms = { poolType, week };
  const games = (mechanicOf(terms).usesGames ? listed : []).map((game) => ({
    ...game,
    gameTime: kickoffAt(game.gameTime),
  }));
  const span = chosenLast
    ? { firstWeek: spanOfLabel(week).firstWeek, lastWeek: Number(chosenLast) }
    : { firstWeek: defaultFirstWeek(terms, games), lastWeek: defaultLastWeek(terms, games) };
  const resultsBy = creatorGrades ? 'creator' : 'administrator';
  const minutes = reviewMinutesOf({ resultsBy, reviewMinutes }, site);
  return <Notice tone="blue">{endingInWords({ poolType, ...span }, games, minutes)}</Notice>;
}
