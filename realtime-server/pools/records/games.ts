import { Utils, type EntityData } from '@mikro-orm/core';
import { byKickoff, scheduledLock } from '#domain/pools/games.ts';
import type { ScheduledGame } from '#domain/pools/schedule.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { PoolGame } from './game.ts';

export const loadGames = async (db: Db, poolId: string) =>
  (await db.rows<PoolGame>(sql`select * from pool_games where pool_id = ${poolId}`)).toSorted(
    byKickoff,
  );

/** Makes the change to the game's entity, which is saved, and shows it in the row as well. */
export function changeGame(tx: Tx, game: PoolGame, changes: Partial<PoolGame>) {
  const stored = { ...game } as EntityData<PoolGame>;
  // A game that was added in this transaction is an entity already.
  if (!Utils.isEntity(game)) Object.assign(tx.em.merge(PoolGame, stored), changes);
  Object.assign(game, changes);
}

export const addGame = (tx: Tx, poolId: string, game: ScheduledGame) =>
  tx.em.create(PoolGame, {
    ...game,
    poolId,
    locksAt: scheduledLock(game),
    status: 'scheduled',
    createdAt: tx.now(),
  });
