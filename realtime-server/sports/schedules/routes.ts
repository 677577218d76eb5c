import type { scheduleRoutes } from '#domain/protocol/schedules.ts';
import { currentNflSeason, openWeeks } from '#domain/sports/nfl-schedule.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { SportsSite } from '../site.ts';
import { currentKickoffs } from './bundled.ts';
import { feedSchedule } from './from-feed.ts';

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
