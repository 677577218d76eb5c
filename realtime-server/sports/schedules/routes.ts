import type { scheduleRoutes } from '#domain/protocol/schedules.ts';
import { currentNflSeason, nflSeason, openWeeks } from '#domain/sports/nfl-schedule.ts';
import { HOUR } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { StoredFixture } from '../fixtures/entities.ts';
import type { SportsSite } from '../site.ts';
import { feedSchedule } from './from-feed.ts';

type Meeting = Pick<StoredFixture, 'week' | 'homeTeam' | 'awayTeam'>;

/** Returns a bundled season, with any kickoff that an administrator or the feed has since set. */
async function currentKickoffs(db: Db, season: number) {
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

export const scheduleHandlers: Handlers<typeof scheduleRoutes, SportsSite> = {
  async 'GET /api/schedules/nfl'({ site, query }) {
    const now = site.clock.now();
    const season = query.season ?? currentNflSeason(now);
    const games = await currentKickoffs(site.db.reader(), season);
    return {
      season,
      openWeeks: openWeeks(games, now),
      games: games.map((game) => ({
        ...game,
        gameTime: game.gameTime.toISOString(),
        pickDeadline: game.pickDeadline.toISOString(),
      })),
    };
  },

  async 'POST /api/schedules/feed'({ site, viewer, body }) {
    await site.limits.spend('uploads', viewer.id);
    return { games: await feedSchedule(site, body) };
  },
};
