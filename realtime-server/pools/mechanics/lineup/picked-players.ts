import { isRevealed } from '#domain/pools/slots.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { LoadedPool } from '../engine.ts';
import { gamesOf } from '../loaded-pool.ts';

/** Who is in any lineup of a week, in the games whose picks every member may see. */
export async function pickedPlayers(db: Db, loaded: LoadedPool, week: string) {
  const revealed = gamesOf(loaded).flatMap((game) =>
    game.week === week && isRevealed(game, loaded.pool) ? game.id : [],
  );
  const rows = await db.rows<{ gameId: string; playerIds: string[] }>(sql`
    select game_id, array_agg(distinct player_id) as player_ids
    from lineup_picks where game_id = any(${revealed}) group by 1`);
  const byGame = new Map(rows.map(({ gameId, playerIds }) => [gameId, playerIds]));
  return Object.fromEntries(revealed.map((id) => [id, byGame.get(id) ?? []]));
}
