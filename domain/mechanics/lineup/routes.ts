import { z } from 'zod';
import { week } from '../../protocol/fields.ts';
import { poolParams } from '../../protocol/pools.ts';
import type { RouteTable } from '../../protocol/route.ts';
import { fileNotes, tableAnswers } from '../../protocol/tables.ts';
import { POSITIONS } from './players.ts';
import { statLine } from './results.ts';

const players = z.array(
  z
    .object({
      id: z.string(),
      name: z.string(),
      position: z.enum(POSITIONS),
      team: z.string(),
      active: z.boolean(),
    })
    .meta({ id: 'Player' }),
);

const roster = {
  access: 'admin',
  upload: true,
  query: tableAnswers,
  response: fileNotes.extend({ added: players, changed: players }),
} as const;

export const lineupRoutes = {
  'GET /api/nfl-players': {
    summary: 'Every player that a fantasy lineup can hold, by name',
    access: 'anyone',
    costly: true,
    response: z.object({
      players,
      likelyStarters: z.array(z.string()).describe('Ids, going by earlier seasons'),
    }),
  },
  'GET /api/pools/:id/statistics': {
    summary: "A week's statistics in a fantasy pool, by player id",
    access: 'anyone',
    params: poolParams,
    query: z.object({ week }),
    costly: true,
    response: z.object({
      statistics: z.record(z.string(), statLine),
      playedIn: z
        .record(z.string(), z.string().nullable())
        .describe(
          "The id of each one's game, which a trade does not change. Null if it is not in the pool",
        ),
    }),
  },
  'GET /api/pools/:id/picked-players': {
    summary: "The players in a week's lineups, for each game whose picks are revealed",
    access: 'user',
    params: poolParams,
    query: z.object({ week }),
    costly: true,
    response: z.object({
      picked: z.record(z.string(), z.array(z.string())).describe("Player ids, by the game's id"),
    }),
  },
  'POST /api/admin/nfl-players/preview': {
    ...roster,
    summary: 'What a roster file would change. Nothing is saved',
  },
  'POST /api/admin/nfl-players': {
    ...roster,
    summary: 'Update the player list from a roster file',
  },
} as const satisfies RouteTable;
