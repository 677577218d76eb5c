import { scheduledLock, type Game } from '#domain/pools/games.ts';
import { byGameId, sameValue } from '#domain/pools/merge.ts';
import { isOpen } from '#domain/pools/slots.ts';
import { Tx } from '#server/platform/database/database.ts';
import { changeGame, type PoolGame } from './games.ts';
import type { Pool } from './pool.ts';
import { announceWeek } from './present.ts';

type Marks = Pick<Game, 'gameId' | 'weekLocksAt' | 'isWeekTiebreaker'>;

/** Stores what `withWeekMarks` found, and moves each open game's lock to match. */
export function markWeeks(
  tx: Tx,
  loaded: { pool: Pool; games: PoolGame[] },
  games: PoolGame[],
  marked: readonly Marks[],
) {
  const marksOf = byGameId(marked);
  for (const game of games) {
    const { weekLocksAt = null, isWeekTiebreaker = false } = marksOf.get(game.gameId) ?? {};
    if (sameValue(game.weekLocksAt, weekLocksAt) && game.isWeekTiebreaker === isWeekTiebreaker)
      continue;
    const open = isOpen(game, loaded.pool, tx.now());
    changeGame(tx, game, { weekLocksAt, isWeekTiebreaker });
    if (open) changeGame(tx, game, { locksAt: scheduledLock(game) });
    announceWeek(tx, loaded, game.week);
  }
}
