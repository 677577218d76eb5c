import { mechanicOf } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { conflict } from '#domain/problem.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { loadGames, type PoolGame } from '../records/games.ts';
import { lockWholePool } from '../records/locks.ts';
import { Pool } from '../records/pool.ts';
import type { Engine, LoadedPool } from './engine.ts';
import { ENGINES } from './registry.ts';

export async function loadPoolWithGames(
  db: Db,
  pool: Pool,
  games: PoolGame[],
): Promise<LoadedPool> {
  const engine = ENGINES[typeOf(pool).mechanic];
  return { pool, engine, games, board: await engine.loadBoard(db, pool) };
}

export const prepareBoard = async (tx: Tx, pool: Pool) =>
  ENGINES[typeOf(pool).mechanic].prepareBoard?.(tx, pool);

export const loadPool = async (db: Db, pool: Pool) =>
  loadPoolWithGames(db, pool, mechanicOf(pool).usesGames ? await loadGames(db, pool.id) : []);

export const loadPoolById = async (db: Db, poolId: string) =>
  loadPool(db, await db.em.findOneOrFail(Pool, poolId));

export async function lockAndLoadPool(tx: Tx, poolId: string) {
  await lockWholePool(tx, poolId);
  return loadPoolById(tx, poolId);
}

/** Refuses a pool of any other mechanic, for the routes that belong to one. */
export async function loadPoolOf<Board>(db: Db, pool: Pool, engine: Engine<Board>) {
  if (ENGINES[typeOf(pool).mechanic] !== engine) {
    throw conflict('wrong_pool_type', `This does not apply to ${typeOf(pool).name}`);
  }
  return (await loadPool(db, pool)) as LoadedPool<Board>;
}
