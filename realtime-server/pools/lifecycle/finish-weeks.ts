import { hasSquares } from '#domain/pool-types/registry.ts';
import { isPaidWeek, type FinishedWeek } from '#domain/money/weekly-prizes.ts';
import { weeksOf } from '#domain/pools/weeks.ts';
import { Tx } from '#server/platform/database/database.ts';
import type { LoadedPool, ResultChange } from '../mechanics/engine.ts';
import { weeksOver } from '../mechanics/loaded-pool.ts';
import { payWeek } from '../prizes/pay-week.ts';
import { appendToLog } from '../records/log.ts';
import { reviewEnds } from './review-window.ts';

/** The season's tiebreaker is answered with some week's results, and is no part of that week. */
export const weeksChangedBy = (changes: readonly ResultChange[]) =>
  weeksOf(changes.filter(({ subject }) => subject !== 'tiebreaker'));

const isUnsold = async (tx: Tx, loaded: LoadedPool, week: string) =>
  hasSquares(loaded.pool) &&
  (await loaded.engine.outlook?.earnedIn(tx, loaded, week, []))?.length === 0;

/** A change to an unpaid week starts its review again, or takes it out of review if it reopens it. */
async function reviewWeeks(tx: Tx, loaded: LoadedPool, changedWeeks: readonly string[]) {
  const { pool } = loaded;
  const over = weeksOver(loaded);
  const finished: FinishedWeek[] = [];
  // In squares a period's prize depends on those before it, so it is reviewed again with them.
  let changed = false;
  for (const week of pool.prizeWeeks) {
    changed = changedWeeks.includes(week) || (changed && pool.periodPercents.length > 0);
    const old = pool.finishedWeeks.find((one) => one.week === week);
    const stands = old && (old.paidSats > 0 || (over.includes(week) && !changed));
    if (stands) finished.push(old);
    else if (over.includes(week))
      finished.push({
        week,
        paysAt: (await reviewEnds(tx, pool, week)).toISOString(),
        paidSats: 0,
        ...((await isUnsold(tx, loaded, week)) && { unsold: true }),
      });
  }
  pool.finishedWeeks = finished;
}

/** Brings the weekly prizes up to date with the results and the time, and pays those that are due. */
export async function finishWeeks(tx: Tx, loaded: LoadedPool, changedWeeks: readonly string[]) {
  const { pool } = loaded;
  if (pool.prizeWeeks.length + pool.finishedWeeks.length === 0) return;
  const lines = changedWeeks
    .filter((week) => isPaidWeek(pool, week))
    .map((week) => ({
      kind: 'correction' as const,
      message: `${week} has been paid and stays paid${pool.periodPercents.length > 0 ? '' : ", so this changes only the season's table"}`,
    }));
  await appendToLog(tx, pool.id, null, lines);

  await reviewWeeks(tx, loaded, changedWeeks);
  if (pool.disputed) return;
  for (const { week, paysAt } of pool.finishedWeeks)
    if (paysAt && new Date(paysAt) <= tx.now()) await payWeek(tx, loaded, week, null);
}
