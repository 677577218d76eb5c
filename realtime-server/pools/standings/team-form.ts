import { typeOf } from '#domain/pool-types/registry.ts';
import { teamKey } from '#domain/sports/teams.ts';
import { MINUTE } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { loadGames } from '../records/games.ts';
import { Pool } from '../records/pool.ts';

type Result = { homeTeam: string; awayTeam: string; outcome: string; gameTime: Date };

/** Other games of the same season end without any change to this pool. */
const KEPT_MS = 10 * MINUTE;

/** Goes by the site's fixtures in the seasons that the pool plays, and by the pool's own other games. */
export async function countTeamForm(db: Db, pool: Pool) {
  const { league } = typeOf(pool);
  const results = await db.rows<Result>(sql`
    select home_team, away_team, outcome, game_time from fixtures
    where status = 'final' and outcome is not null and (league, season) in (
      select f.league, f.season from pool_games g join fixtures f on f.id = g.fixture_id
      where g.pool_id = ${pool.id})
    union all
    select g.home_team, g.away_team, g.outcome, g.game_time
    from pool_games g left join fixtures f on f.id = g.fixture_id
    where g.pool_id = ${pool.id} and g.outcome is not null and f.outcome is null
    order by game_time`);
  const letters = new Map<string, string>();
  for (const result of results)
    for (const side of ['home', 'away'] as const) {
      const key = teamKey(league, result[`${side}Team`]);
      const letter = result.outcome === 'draw' ? 'D' : result.outcome === side ? 'W' : 'L';
      letters.set(key, (letters.get(key) ?? '') + letter);
    }
  const games = await loadGames(db, pool.id);
  const teams = new Set(games.flatMap(({ homeTeam, awayTeam }) => [homeTeam, awayTeam]));
  const rows = [...teams].flatMap((team) => {
    const own = letters.get(teamKey(league, team));
    return own ? { team, results: own } : [];
  });
  return { rows, staleAt: after(db.now(), KEPT_MS) };
}
