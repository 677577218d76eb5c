import { rebuyBar } from './rebuys.ts';
import { pickIn, type Runner, type Season } from './season.ts';
import { hasLocked } from './weeks.ts';

type EntrantSoFar = Runner & { eliminatedWeek: number | null; wipeOutWeek: number | null };

/**
 * Finds the week with which the survivors could agree to end the pool, or why they cannot. They can
 * only between weeks, or the last to agree could first watch how their game goes.
 */
export function splitAfter(runners: readonly EntrantSoFar[], season: Season) {
  const { weeks, at } = season;
  const next = weeks.findIndex(({ complete }) => !complete);
  // A skipped week cannot be the last, since it is skipped only for the sake of a later one.
  const week = weeks
    .slice(0, Math.max(0, next))
    .findLast(({ options }) => options.size > 0)?.number;
  if (week === undefined) return { bar: 'The pot can be split once a week is complete' };

  const contenders = runners.filter(({ eliminatedWeek }) => (eliminatedWeek ?? Infinity) > week);
  const underWay = weeks.slice(next).find((later) =>
    contenders.some((runner) => {
      const option = pickIn(runner, later);
      return option && hasLocked(option, at);
    }),
  );
  if (underWay)
    return { bar: `Week ${underWay.number} is under way, so a split must wait for its end` };
  if (contenders.some(({ wipeOutWeek }) => wipeOutWeek !== null))
    return { bar: 'After a wipe-out, a rebuy must first survive a week' };
  const mayRebuy = (one: EntrantSoFar) =>
    one.eliminatedWeek !== null && !rebuyBar(one, one.eliminatedWeek, season);
  return runners.some(mayRebuy) ? { bar: 'Someone can still buy back in' } : { week };
}
