import { byKickoff, scheduledLock } from '#domain/pools/games.ts';
import type { ScheduledGame } from '#domain/pools/schedule.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { PoolGame } from './game.ts';

/** Plain rows: tracking a season's games as entities would cost more than saving a pick does. */
export const loadGames = async (db: Db, poolId: string) =>
  (await db.rows<PoolGame>(sql`select * from pool_games where pool_id = ${poolId}`)).toSorted(
    byKickoff,
  );

/** Entities, which can also be removed. */
export const loadGamesToEdit = async (tx: Tx, poolId: string) =>
  (await tx.em.find(PoolGame, { poolId })).toSorted(byKickoff);

/** Plain rows whose changes are written, as an entity's are. A result touches few of them. */
export async function loadGamesToChange(tx: Tx, poolId: string) {
  const games = await loadGames(tx, poolId);
  const pairs = games.map((game) => [game, { ...game }] as const);
  const fields = Object.keys(games[0] ?? {}) as (keyof PoolGame)[];
  tx.beforeEachStatement(async () => {
    for (const [game, stored] of pairs) {
      const changed = fields.filter((field) => game[field] !== stored[field]);
      if (changed.length === 0) continue;
      Object.assign(stored, game);
      const values = Object.fromEntries(changed.map((field) => [field, game[field]]));
      await tx.em.nativeUpdate(PoolGame, game.id, values);
    }
  });
  return games;
}

export const addGame = (tx: Tx, poolId: string, game: ScheduledGame) =>
  tx.em.create(PoolGame, {
    ...game,
    poolId,
    locksAt: scheduledLock(game),
    status: 'scheduled',
    createdAt: tx.now(),
  });
