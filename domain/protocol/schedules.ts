import { z } from 'zod';
import { NFL_SEASONS } from '../sports/nfl-schedule.ts';
import { gameView } from './pool-views.ts';
import type { RouteTable } from './route.ts';

const bundledGame = gameView.pick({
  gameId: true,
  week: true,
  awayTeam: true,
  homeTeam: true,
  gameTime: true,
  pickDeadline: true,
  timeConfirmed: true,
});

export const scheduleRoutes = {
  'GET /api/schedules/nfl': {
    summary:
      'A bundled NFL season, by default the current one, ready to send as the games of a pool',
    access: 'anyone',
    query: z.object({ season: z.enum(NFL_SEASONS.map(String)).transform(Number).optional() }),
    response: z.object({
      season: z.int(),
      games: z.array(bundledGame),
      openWeeks: z.array(z.string()).describe('The weeks in which no game has locked'),
    }),
  },
} as const satisfies RouteTable;
