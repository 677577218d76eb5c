import { spanOfSurvivor } from '#domain/mechanics/elimination/weeks.ts';
import { type Wait, waitFor, weeklyWaits } from '#domain/pools/waits.ts';
import { slotsOf } from '../loaded-pool.ts';
import type { LoadedSurvivor } from './board.ts';

/** Only the grading of a week ends a Survivor, however many games are left or decided. */
export function survivorWaits(loaded: LoadedSurvivor): Wait[] {
  const { pool, board } = loaded;
  if (board.some(({ endsPlay }) => endsPlay)) return [];

  const { lockedThrough } = pool;
  const weekly = weeklyWaits({ ...spanOfSurvivor(pool), lockedThrough }, slotsOf(loaded));
  const holder = board.find(({ hold }) => hold);
  if (!holder?.hold) return weekly.length > 0 ? weekly : [waitFor('results')];

  // With nobody in, no pick is due. A result is, only if nothing else would close the rebuys.
  const needed = ({ need }: Wait) =>
    !holder.nobodyIn || need === 'games' || (need === 'results' && !holder.hold?.until);
  return [holder.hold, ...weekly.filter(needed)];
}
