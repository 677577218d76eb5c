import { randomInt } from 'node:crypto';
import { SQUARES } from '#domain/mechanics/squares/periods.ts';
import { hasSquares } from '#domain/pool-types/registry.ts';
import { weekRange } from '#domain/pools/weeks.ts';
import { notifyUser } from '#server/people/notifications/notify.ts';
import { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { Pool } from '../../records/pool.ts';
import { announceSquares } from './board.ts';

const LIST = new Intl.ListFormat('en-US');

/**
 * Gives a buyer the squares that they chose, and any free ones for the rest. The pool's row must be
 * locked, and must have that many seats left. A pool of any other type gives none.
 */
export async function allotSquares(
  tx: Tx,
  pool: Pool,
  userId: string,
  count: number,
  chosen: number[],
) {
  if (!hasSquares(pool)) return [];
  const sold = await tx.rows<{ square: number }>(
    sql`select square from pool_participants where pool_id = ${pool.id}`,
  );
  const taken = new Set(sold.map(({ square }) => square));
  const kept = chosen.filter((square) => !taken.has(square)).slice(0, count);
  const free = weekRange(0, SQUARES - 1).filter(
    (square) => !taken.has(square) && !kept.includes(square),
  );
  const others = Array.from({ length: count - kept.length }).flatMap(() =>
    free.splice(randomInt(free.length), 1),
  );

  const lost = chosen.filter((square) => taken.has(square)).slice(0, others.length);
  if (lost.length > 0) {
    const named = (squares: number[]) => LIST.format(squares.map(String));
    const [were, instead] = [
      lost.length > 1 ? `Squares ${named(lost)} were` : `Square ${named(lost)} was`,
      named(others.slice(0, lost.length)),
    ];
    await notifyUser(tx, userId, {
      poolId: pool.id,
      type: 'squares',
      title: lost.length > 1 ? 'You have other squares' : 'You have another square',
      message: `${were} taken just before you in ${pool.name}, so you have ${instead} instead. All are alike until the draw.`,
    });
  }
  announceSquares(tx, pool);
  return [...kept, ...others];
}
