import type { scheduleRoutes } from '#domain/protocol/schedules.ts';
import { currentNflSeason, nflSeason, openWeeks } from '#domain/sports/nfl-schedule.ts';
import type { Handlers } from '../platform/http/handlers.ts';

export const scheduleHandlers: Handlers<typeof scheduleRoutes> = {
  async 'GET /api/schedules/nfl'({ site, query }) {
    const now = site.clock.now();
    const season = query.season ?? currentNflSeason(now);
    const games = nflSeason(season);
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
};
