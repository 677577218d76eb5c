import { mechanicOf } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { loadGames } from '../games/store.ts';
import type { Play } from '../mechanics/engine.ts';
import { ENGINES } from '../mechanics/registry.ts';
import type { Db } from '../platform/database/database.ts';
import type { Pool } from './entities.ts';

export async function loadPlay(db: Db, pool: Pool): Promise<Play> {
  const engine = ENGINES[typeOf(pool).mechanic];
  const games = mechanicOf(pool).usesGames ? await loadGames(db, pool.id) : [];
  return { pool, engine, games, board: await engine.loadBoard(db, pool) };
}

export const slotsOf = (play: Play) => play.engine.slots(play);
