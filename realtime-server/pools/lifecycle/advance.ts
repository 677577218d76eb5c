import { isEnded, statusInPlay } from '#domain/pools/status.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { withdrawOffers } from '../gifts/return.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { payOutSeason } from '../prizes/pay-out.ts';
import { announcePool } from '../records/announce.ts';
import { dropWorstWeeks } from '../standings/dropped-weeks.ts';
import { needsTiebreakerAnswer } from '../standings/tiebreaker.ts';
import { finishWeeks } from './finish-weeks.ts';
import { reviewEnds } from './review-window.ts';
import { refreshTimetable } from './timetable.ts';

export interface Review {
  /** If true, a review window that is already open begins again. */
  restartWindow: boolean;
  /** These weeks have new results, so each is counted and reviewed again. */
  changedWeeks?: readonly string[];
}

/**
 * Moves a pool between play, the review window and payout, as its results and the time demand,
 * and announces it. Any change to what is played ends here.
 */
export async function advancePool(tx: Tx, loaded: LoadedPool, review: Review) {
  const { pool } = loaded;
  if (!isEnded(pool.status) && pool.status !== 'awaiting_funding') {
    await dropWorstWeeks(tx, loaded, review.changedWeeks ?? []);
    await finishWeeks(tx, loaded, review.changedWeeks ?? []);
    await updateStatus(tx, loaded, review);
  }
  const reviewed = pool.settlesAt !== null && pool.settlesAt <= tx.now() && !pool.disputed;
  if (reviewed) await payOutSeason(tx, loaded, null);
  refreshTimetable(loaded);
  announcePool(tx, pool);
}

/** Sets whether the pool is in play or in its review window, and until when.  It pays no prize. */
async function updateStatus(tx: Tx, loaded: LoadedPool, { restartWindow }: Review) {
  const { pool, engine } = loaded;

  const over = engine.waits(loaded).length === 0;
  pool.awaitingTiebreaker = over && (await needsTiebreakerAnswer(tx, loaded));
  if (!over || pool.awaitingTiebreaker) {
    pool.status = statusInPlay(pool);
    pool.settlesAt = null;
    return;
  }

  if (!pool.settlesAt || restartWindow) {
    pool.status = 'settling';
    pool.settlesAt = await reviewEnds(tx, pool);
    await withdrawOffers(tx, pool, 'Play is over');
  }
}
