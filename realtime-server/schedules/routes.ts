import { withWeeks } from '#domain/files/schedule/weeks.ts';
import type { scheduleRoutes } from '#domain/protocol/schedules.ts';
import { currentNflSeason, nflSeason, openWeeks } from '#domain/sports/nfl-schedule.ts';
import { HOUR } from '#domain/time/display.ts';
import { feedSchedule } from '../feed/schedule.ts';
import type { StoredFixture } from '../fixtures/entities.ts';
import { after } from '../platform/clock.ts';
import type { Db } from '../platform/database/database.ts';
import { sql } from '../platform/database/sql.ts';
import type { Handlers } from '../platform/http/handlers.ts';

/** A bundled season, with any kickoff that an administrator or the feed has since set. */
async function currentKickoffs(db: Db, season: number) {
  const fixtures = await db.rows<StoredFixture>(sql`
    select week, home_team, away_team, game_time from fixtures
    where league = 'nfl' and season = ${season} and time_confirmed order by feed_id nulls last`);
  const keyOf = ({ week, homeTeam, awayTeam }: Partial<StoredFixture>) =>
    `${week} ${awayTeam} ${homeTeam}`;
  const kickoffs = new Map(fixtures.map((fixture) => [keyOf(fixture), fixture.gameTime]));
  return nflSeason(season).map((game) => {
    const gameTime = kickoffs.get(keyOf(game));
    if (!gameTime) return game;
    return { ...game, gameTime, pickDeadline: after(gameTime, -HOUR), timeConfirmed: true };
  });
}

export const scheduleHandlers: Handlers<typeof scheduleRoutes> = {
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
    const games = (await feedSchedule(site, body)).map((fixture, index) => {
      const { id, league, feedId, awayTeam, homeTeam, timeConfirmed, homeScore, awayScore } =
        fixture;
      return {
        row: index + 1,
        gameId: feedId ? `${league}_${feedId}` : id,
        week: fixture.week ?? undefined,
        gameTime: fixture.gameTime.toISOString(),
        status: fixture.status === 'final' ? ('final' as const) : ('scheduled' as const),
        awayTeam,
        homeTeam,
        timeConfirmed,
        homeScore,
        awayScore,
      };
    });
    return { games: withWeeks(games) };
  },
};
