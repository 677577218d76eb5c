import { byKickoff, scheduledLock } from '#domain/pools/games.ts';
import type { ScheduledGame } from '#domain/pools/schedule.ts';
import type { Db, Tx } from '../platform/database/database.ts';
import { sql } from '../platform/database/sql.ts';
import { PoolGame } from './entities.ts';

/** Plain rows: tracking a season's games as entities would cost more than saving a pick does. */
export const loadGames = async (db: Db, poolId: string) =>
  (await db.rows<PoolGame>(sql`select * from pool_games where pool_id = ${poolId}`)).toSorted(
    byKickoff,
  );

/** Entities, whose changes are written when the transaction commits. */
export const loadGamesToChange = async (tx: Tx, poolId: string) =>
  (await tx.em.find(PoolGame, { poolId })).toSorted(byKickoff);

export const addGame = (tx: Tx, poolId: string, game: ScheduledGame) =>
  tx.em.create(PoolGame, {
    ...game,
    poolId,
    locksAt: scheduledLock(game),
    status: 'scheduled',
    createdAt: tx.now(),
  });
