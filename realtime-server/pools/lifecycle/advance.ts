import { reviewMinutesOf } from '#domain/pools/review.ts';
import { isEnded, statusInPlay } from '#domain/pools/status.ts';
import { MINUTE } from '#domain/time/display.ts';
import { cancelInvoices } from '#server/money/payments/cancel-invoices.ts';
import { after } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { payOutSeason } from '../prizes/pay-out.ts';
import { announcePool } from '../records/announce.ts';
import type { Pool } from '../records/pool.ts';
import { needsTiebreakerAnswer } from '../standings/tiebreaker.ts';
import { refreshTimetable } from './timetable.ts';

interface Review {
  /** If true, a review window that is already open begins again. */
  restartWindow: boolean;
}

/**
 * Moves a pool between play, the review window and payout, as its results and the time demand,
 * and announces it. Any change to what is played ends here.
 */
export async function advancePool(tx: Tx, loaded: LoadedPool, review: Review) {
  const { pool } = loaded;
  await updateStatus(tx, loaded, review);
  const reviewed = pool.settlesAt !== null && pool.settlesAt <= tx.now() && !pool.disputed;
  if (reviewed) await payOutSeason(tx, loaded, null);
  refreshTimetable(loaded);
  announcePool(tx, pool);
}

/** Sets whether the pool is in play or in its review window, and until when. It moves no sats. */
async function updateStatus(tx: Tx, loaded: LoadedPool, { restartWindow }: Review) {
  const { pool, engine } = loaded;
  if (isEnded(pool.status) || pool.status === 'awaiting_funding') return;

  const over = engine.waits(loaded).length === 0;
  pool.awaitingTiebreaker = over && (await needsTiebreakerAnswer(tx, loaded));
  if (!over || pool.awaitingTiebreaker) {
    pool.status = statusInPlay(pool);
    pool.settlesAt = null;
    return;
  }

  if (!pool.settlesAt || restartWindow) {
    pool.status = 'settling';
    const minutes = reviewMinutesOf(pool, tx.settings);
    const from = minutes > 0 ? await reviewBegins(tx, pool) : tx.now();
    pool.settlesAt = after(from, minutes * MINUTE);
    await cancelInvoices(tx, pool.id, 'Play is over');
  }
}

/** The window opens no sooner than the last kickoff that the creator graded ahead of time. */
async function reviewBegins(tx: Tx, pool: Pool) {
  if (pool.resultsBy !== 'creator') return tx.now();
  const { begins } = await tx.one<{ begins: Date }>(sql`
    select greatest(${tx.now()}, max(g.game_time), max(f.game_time)) as begins
    from pool_games g left join fixtures f on f.id = g.fixture_id
    where g.pool_id = ${pool.id} and g.result_source = 'creator'`);
  return begins;
}
