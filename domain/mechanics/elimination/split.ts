import { whyCannotRebuy } from './rebuys.ts';
import { pickIn, type SeasonEntrant, type Season } from './season.ts';
import { hasLocked } from './weeks.ts';

type EntrantSoFar = SeasonEntrant & { eliminatedWeek: number | null; wipeOutWeek: number | null };

/**
 * Finds the week with which the survivors could agree to end the pool, or why they cannot. They can
 * only between weeks, or the last to agree could first watch how their game goes.
 */
export function weekToSplitAfter(entrants: readonly EntrantSoFar[], season: Season) {
  const { weeks, at } = season;
  const next = weeks.findIndex(({ complete }) => !complete);
  // A skipped week cannot be the last, since it is skipped only for the sake of a later one.
  const week = weeks
    .slice(0, Math.max(0, next))
    .findLast(({ options }) => options.size > 0)?.number;
  if (week === undefined) return { refusal: 'The prize pool can be split once a week is complete' };

  const contenders = entrants.filter(({ eliminatedWeek }) => (eliminatedWeek ?? Infinity) > week);
  const underWay = weeks.slice(next).find((later) =>
    contenders.some((entrant) => {
      const option = pickIn(entrant, later);
      return option && hasLocked(option, at);
    }),
  );
  if (underWay)
    return { refusal: `Week ${underWay.number} is under way, so a split must wait for its end` };
  if (contenders.some(({ wipeOutWeek }) => wipeOutWeek !== null))
    return { refusal: 'After a wipe-out, a rebuy must first survive a week' };
  const mayRebuy = (one: EntrantSoFar) =>
    one.eliminatedWeek !== null && !whyCannotRebuy(one, one.eliminatedWeek, season);
  return entrants.some(mayRebuy) ? { refusal: 'Someone can still buy back in' } : { week };
}
