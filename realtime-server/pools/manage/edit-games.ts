import { typeOf } from '#domain/pool-types/registry.ts';
import type { GameEdit } from '#domain/pools/game-edits.ts';
import { byKickoff, scheduledLock } from '#domain/pools/games.ts';
import { sameMatchup, type ScheduledGame } from '#domain/pools/schedule.ts';
import { isLocked } from '#domain/pools/slots.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { readPicksOnGames } from '../mechanics/loaded-pool.ts';
import { addGame, changeGame, PoolGame } from '../records/games.ts';
import { idsOf } from '../records/ids.ts';
import { markWeeks } from '../records/mark-weeks.ts';
import { announceWeek } from '../records/present.ts';

function reschedule(tx: Tx, { pool }: LoadedPool, game: PoolGame, next: ScheduledGame) {
  const retimed =
    scheduledLock(game).getTime() !== scheduledLock(next).getTime() ||
    game.gameTime.getTime() !== next.gameTime.getTime();
  changeGame(tx, game, next);
  if (!retimed) return;
  if (game.status === 'postponed') changeGame(tx, game, { status: 'scheduled' });
  if (!isLocked(game, pool, tx.now())) changeGame(tx, game, { locksAt: scheduledLock(next) });
}

/**
 * A game keeps its row, and so its picks, unless it is removed or its teams change. Returns the
 * entries that had a pick on a removed game.
 */
export async function applyGameEdits(
  tx: Tx,
  loaded: LoadedPool,
  edits: readonly GameEdit<PoolGame>[],
  wanted: readonly ScheduledGame[],
) {
  const { pool } = loaded;
  const games = new Set(loaded.games);
  const added: ScheduledGame[] = [];
  const removed: PoolGame[] = [];

  for (const { old, next } of edits) {
    for (const game of [old, next]) if (game) announceWeek(tx, loaded, game.week);
    if (old && next && sameMatchup(typeOf(pool).league, old, next)) {
      reschedule(tx, loaded, old, next);
      continue;
    }
    if (old && games.delete(old)) removed.push(old);
    if (next) added.push(next);
  }
  const lostPicks = await readPicksOnGames(tx, loaded, removed);
  // Removals come first, since a new game may take the id of one that is going.
  await tx.em.nativeDelete(PoolGame, idsOf(removed));

  for (const game of added) games.add(addGame(tx, pool.id, game));

  const tiebreaker = wanted.find(({ isTiebreaker }) => isTiebreaker)?.gameId;
  markWeeks(tx, loaded, [...games], wanted);
  for (const game of games) {
    if (!game.isTiebreaker && game.gameId !== tiebreaker) continue;
    changeGame(tx, game, { isTiebreaker: game.gameId === tiebreaker });
    announceWeek(tx, loaded, game.week);
  }
  loaded.games = [...games].toSorted(byKickoff);
  return lostPicks.map(({ participantId }) => participantId);
}
