import { isRevealed } from '#domain/pools/slots.ts';
import { slotsIn } from '../mechanics/loaded-pool.ts';
import { runInSlices } from '#server/platform/clock.ts';
import { placeWeekInSteps } from '#domain/pools/standings.ts';
import { weeklyPrizes } from '#domain/money/weekly-prizes.ts';
import { Tx } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { announceStandings } from '../records/announce.ts';
import { appendToLog } from '../records/log.ts';
import { periodOfWeek } from '../records/prizes.ts';
import { storedScores, weekContenders } from '../standings/week-table.ts';
import { describePayment, payPeriod, tellWinners } from './award.ts';

/** Counts the week afresh from its picks, and credits its prize. The whole pool must be locked. */
export async function payWeek(tx: Tx, loaded: LoadedPool, week: string, actor: Viewer | null) {
  const { pool } = loaded;
  const prize = weeklyPrizes(pool).find((one) => one.week === week)?.sats ?? 0;
  // A week is counted from the lists of choices, so they are made again from the picks first.
  const revealed = slotsIn(loaded, week).filter((slot) => isRevealed(slot, pool));
  await loaded.engine.listChoices?.(tx, loaded, revealed);
  const contenders = await weekContenders(tx, loaded, week);
  const best = contenders.reduce((most, { score }) => Math.max(most, score), 0);
  const leaders = contenders.filter(({ score }) => score === best);
  const placed = await runInSlices(placeWeekInSteps(leaders, prize));
  const winners = placed.filter(({ prizeSats }) => prizeSats > 0);

  const paidSats = winners.length > 0 ? prize : 0;
  pool.finishedWeeks = pool.finishedWeeks.map((one) =>
    one.week === week ? { week, paysAt: null, paidSats } : one,
  );
  announceStandings(tx, pool);
  if (winners.length > 0) {
    await payPeriod(
      tx,
      pool,
      { name: periodOfWeek(week), scores: storedScores(contenders) },
      winners,
    );
    loaded.engine.afterWeekPaid?.(tx, loaded, week);
    await tellWinners(tx, pool, winners, () => `${winners.length > 1 ? 'shared' : 'won'} ${week}`);
  }
  const message =
    winners.length > 0
      ? describePayment(pool, winners, ` for ${week}`)
      : `Nobody won ${week}, so its prize ${pool.periodPercents.length > 0 ? 'moves on to the next period' : "stays in the season's prize pool"}`;
  await appendToLog(tx, pool.id, actor, [{ kind: 'payout', message }]);
}
