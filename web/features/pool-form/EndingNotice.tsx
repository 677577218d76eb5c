import { endingInWords } from '#domain/pools/promised-ending.ts';
import { reviewMinutesOf } from '#domain/pools/review.ts';
import { useSite } from '#web/live/site.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { usePlan } from './use-plan.ts';
import { usePoolValues } from './values.ts';

export function EndingNotice() {
  const site = useSite();
  const { poolType, rounds, span, games } = usePlan();
  const [creatorGrades, reviewMinutes, free, weeklyPrizePercent] = usePoolValues([
    'creatorGrades',
    'reviewMinutes',
    'free',
    'weeklyPrizePercent',
  ]);
  if (!site) return null;

  const resultsBy = creatorGrades ? 'creator' : 'administrator';
  const minutes = reviewMinutesOf({ resultsBy, reviewMinutes }, site);
  const pool = { poolType, rounds, ...span, free, weeklyPrizePercent };
  return <Notice tone="blue">{endingInWords(pool, games, minutes)}</Notice>;
}
