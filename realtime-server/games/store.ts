import { byKickoff, scheduledLock } from '#domain/pools/games.ts';
import type { ScheduledGame } from '#domain/pools/schedule.ts';
import type { Db, Tx } from '../platform/database/database.ts';
import { PoolGame } from './entities.ts';

export const loadGames = async (db: Db, poolId: string) =>
  (await db.em.find(PoolGame, { poolId })).toSorted(byKickoff);

export const addGame = (tx: Tx, poolId: string, game: ScheduledGame) =>
  tx.em.create(PoolGame, {
    ...game,
    poolId,
    locksAt: scheduledLock(game),
    status: 'scheduled',
    createdAt: tx.now(),
  });
