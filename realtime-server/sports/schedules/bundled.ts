import { nflSeason } from '#domain/sports/nfl-schedule.ts';
import { HOUR } from '#domain/time/display.ts';
import type { StoredFixture } from '../fixtures/entities.ts';
import { after } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';

type Meeting = Pick<StoredFixture, 'week' | 'homeTeam' | 'awayTeam'>;

/** A bundled season, with any kickoff that an administrator or the feed has since set. */
export async function currentKickoffs(db: Db, season: number) {
  const fixtures = await db.rows<Meeting & { gameTime: Date }>(sql`
    select week, home_team, away_team, game_time from fixtures
    where league = 'nfl' and season = ${season} and time_confirmed order by feed_id nulls last`);
  const keyOf = ({ week, homeTeam, awayTeam }: Meeting) => `${week} ${awayTeam} ${homeTeam}`;
  const kickoffs = new Map(fixtures.map((fixture) => [keyOf(fixture), fixture.gameTime]));
  return nflSeason(season).map((game) => {
    const gameTime = kickoffs.get(keyOf(game));
    if (!gameTime) return game;
    return { ...game, gameTime, pickDeadline: after(gameTime, -HOUR), timeConfirmed: true };
  });
}
