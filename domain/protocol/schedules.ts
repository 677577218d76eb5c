import { z } from 'zod';
import { COMPETITION_IDS } from '../fixtures/competitions.ts';
import { NFL_SEASONS } from '../sports/nfl-schedule.ts';
import { fileGame } from './files.ts';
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

const day = z.iso
  .date('A day is written as 2026-09-13')
  .refine((text) => text >= '1990' && text < '2100', 'A day must be from 1990 to 2099');

export const feedScheduleInput = z.object({ league: z.enum(COMPETITION_IDS), from: day, to: day });

export const scheduleRoutes = {
  'GET /api/schedules/nfl': {
    summary:
      'A bundled NFL season, by default the current one, ready to send as the games of a pool',
    access: 'anyone',
    query: z.object({ season: z.enum(NFL_SEASONS.map(String)).transform(Number).optional() }),
    costly: true,
    response: z.object({
      season: z.int(),
      games: z.array(bundledGame),
      openWeeks: z.array(z.string()).describe('The weeks in which no game has locked'),
    }),
  },
  'POST /api/schedules/feed': {
    summary: "A league's games between two days, from the score feed. 404 while that is off",
    access: 'user',
    body: feedScheduleInput,
    response: z.object({
      games: z.array(fileGame),
    }),
  },
} as const satisfies RouteTable;
