import { mechanicOf } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { conflict } from '#domain/problem.ts';
import type { Db } from '#server/platform/database/database.ts';
import { loadGames } from '../records/games.ts';
import type { Pool } from '../records/pool.ts';
import type { Engine, LoadedPool } from './engine.ts';
import { ENGINES } from './registry.ts';

export async function withEngine(
  db: Db,
  pool: Pool,
  games: LoadedPool['games'],
): Promise<LoadedPool> {
  const engine = ENGINES[typeOf(pool).mechanic];
  return { pool, engine, games, board: await engine.loadBoard(db, pool) };
}

export const loadPool = async (db: Db, pool: Pool) =>
  withEngine(db, pool, mechanicOf(pool).usesGames ? await loadGames(db, pool.id) : []);

/** For a mechanic's own routes, which make no sense in a pool of another kind. */
export async function loadPoolOf<Board>(
  db: Db,
  pool: Pool,
  engine: Engine<Board>,
): Promise<LoadedPool<Board>> {
  if (ENGINES[typeOf(pool).mechanic] !== engine) {
    throw conflict('wrong_pool_type', `This does not apply to ${typeOf(pool).name}`);
  }
  return (await loadPool(db, pool)) as LoadedPool<Board>;
}
