import { forgetChoices } from '../mechanics/choice-lists.ts';
import { loadRanked } from '../records/entrants.ts';
import { paidToWeeks } from '#domain/money/weekly-prizes.ts';
import { entryName } from '#domain/pools/entries.ts';
import { ordinal } from '#domain/text.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import { closePool } from '../lifecycle/close.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { weeksPlayedOut } from '../mechanics/loaded-pool.ts';
import { appendToLog } from '../records/log.ts';
import { SEASON } from '../records/prizes.ts';
import { dropWorstWeeks } from '../standings/dropped-weeks.ts';
import { placeTallies } from '../standings/leaderboards.ts';
import { gradeTiebreakerGuesses } from '../standings/tiebreaker.ts';
import { describePayment, payPeriod, tellWinners } from './award.ts';
import { payWeek } from './pay-week.ts';
import { refundEveryone } from './refund.ts';

/** Credits the season's prizes and ends the pool. The whole pool must be locked. */
export async function payOutSeason(tx: Tx, loaded: LoadedPool, actor: Viewer | null) {
  const { pool, engine } = loaded;
  for (const { week, paysAt } of pool.finishedWeeks)
    if (paysAt) await payWeek(tx, loaded, week, actor);

  if (engine.isCalledOff?.(loaded)) {
    await appendToLog(tx, pool.id, actor, [
      {
        kind: 'cancellation',
        message: 'The game is void, so what was left of the prize pool has gone back',
      },
    ]);
    await refundEveryone(tx, pool, 'was canceled, since its game is void');
    return closePool(tx, pool, 'cancelled');
  }
  // Tallies are updated a result at a time, but money moves only on a full recount.
  await forgetChoices(tx, pool.id);
  await engine.recount(tx, loaded);
  await dropWorstWeeks(tx, loaded, weeksPlayedOut(loaded));
  await gradeTiebreakerGuesses(tx, loaded);
  const entrants = await loadRanked(tx, pool.id);
  const table = await placeTallies(pool, entrants, pool.prizePool - paidToWeeks(pool));
  const winners = table.filter(({ prizeSats }) => prizeSats > 0);
  await payPeriod(tx, pool, { name: SEASON }, winners);
  const finalFeat =
    winners.length > 1 ? 'shared what was left of the prize pool' : 'won on the final score';
  await tellWinners(tx, pool, winners, (rank) =>
    pool.periodPercents.length > 0 ? finalFeat : `finished ${ordinal(rank)}`,
  );

  const [first] = table;
  if (first) {
    const message =
      winners.length > 0
        ? describePayment(pool, winners)
        : `The pool ended, with ${entryName(pool, first.contender)} at the top`;
    await appendToLog(tx, pool.id, actor, [{ kind: 'payout', message }]);
  } else await refundEveryone(tx, pool, 'ended with no participants');
  pool.winnerId = first?.contender.userId ?? null;
  await closePool(tx, pool, 'completed');
}
