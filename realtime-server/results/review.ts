import { reviewMinutesOf } from '#domain/pools/review.ts';
import { isEnded, statusInPlay } from '#domain/pools/status.ts';
import { MINUTE } from '#domain/time/display.ts';
import type { Play } from '../mechanics/engine.ts';
import { cancelInvoices } from '../payments/cancel-invoices.ts';
import { after } from '../platform/clock.ts';
import type { Tx } from '../platform/database/database.ts';
import { payOut } from './pay-out.ts';
import { needsAnswer } from './tiebreaker.ts';

/** Moves a pool between play, the review window and payout, as its results and the time demand. */
export async function reviewPlay(
  tx: Tx,
  play: Play,
  { restartWindow }: { restartWindow: boolean },
) {
  const { pool, engine } = play;
  if (isEnded(pool.status) || pool.status === 'awaiting_funding') return;

  const over = await engine.isOver(tx, play);
  pool.awaitingTiebreaker = over && (await needsAnswer(tx, play));
  if (!over || pool.awaitingTiebreaker) {
    pool.status = statusInPlay(pool);
    pool.settlesAt = null;
    return;
  }

  if (!pool.settlesAt || restartWindow) {
    pool.status = 'settling';
    pool.settlesAt = after(tx.now(), reviewMinutesOf(pool, tx.settings) * MINUTE);
    await cancelInvoices(tx, pool.id, 'Play is over');
  }
  if (pool.settlesAt <= tx.now() && !pool.disputed) await payOut(tx, play, null);
}
