import { groupBy } from '#domain/collections.ts';
import { drawDigits } from '#domain/mechanics/squares/draw.ts';
import { digitsInWords } from '#domain/mechanics/squares/grid.ts';
import { isRevealed } from '#domain/pools/slots.ts';
import { countOf } from '#domain/text.ts';
import { notify } from '#server/people/notifications/notify.ts';
import { Tx } from '#server/platform/database/database.ts';
import { appendToLog } from '../../records/log.ts';
import type { LoadedPool } from '../engine.ts';
import { lockGame } from '../game-results.ts';
import { slotsOf } from '../loaded-pool.ts';
import { announceSquares, type SquaresBoard } from './board.ts';

const SQUARES_NAMED = 5;

/** Draws the digits once sales have closed. Locking the game keeps them closed, and its teams fixed. */
export async function drawIfClosed(tx: Tx, loaded: LoadedPool<SquaresBoard>) {
  const {
    pool,
    board: { grid, holders },
    games: [game],
  } = loaded;
  // An empty pool may yet be given a later game, and so keeps its secret.
  if (grid.digits || !game || holders.length === 0) return;
  if (!slotsOf(loaded).some((slot) => isRevealed(slot, pool))) return;
  const digits = drawDigits(grid.secret, holders);
  grid.digits = digits;
  lockGame(tx, loaded, game);
  announceSquares(tx, pool);

  const sides = `${game.homeTeam} ${digits.homeDigits.join(' ')}; ${game.awayTeam} ${digits.awayDigits.join(' ')}`;
  const message = `Sales closed with ${countOf(holders.length, 'square')} sold. The digits are ${sides}`;
  await appendToLog(tx, pool.id, null, [{ kind: 'edit', message }]);
  const notices = [...groupBy(holders, ({ userId }) => userId)].map(([userId, own]) => {
    const named = own
      .slice(0, SQUARES_NAMED)
      .map(({ square }) => digitsInWords(game, digits, square));
    const more = own.length > named.length ? `; and ${own.length - named.length} more` : '';
    const yours = `In ${pool.name} you have ${named.join('; ')}${more}.`;
    return {
      userId,
      poolId: pool.id,
      type: 'squares' as const,
      title: 'Your numbers are in',
      message: yours,
    };
  });
  await notify(tx, notices);
}
