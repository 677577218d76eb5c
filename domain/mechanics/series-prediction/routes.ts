import { z } from 'zod';
import { isoTime, label } from '../../protocol/fields.ts';
import { poolParams } from '../../protocol/pools.ts';
import type { RouteTable } from '../../protocol/route.ts';
import { seriesInput } from './input.ts';
import { SERIES_FORMATS } from './series.ts';

const seriesView = z
  .object({
    id: z.string(),
    poolId: z.string(),
    seriesId: z.string(),
    round: z.string(),
    team1: z.string(),
    team2: z.string(),
    seriesFormat: z.enum(SERIES_FORMATS),
    pointsForWinner: z.int(),
    pointsForGames: z.int(),
    pickDeadline: isoTime,
    locksAt: isoTime,
    status: z.enum(['pending', 'completed']),
    winnerTeam: z.string().nullable(),
    actualGames: z.int().nullable(),
  })
  .meta({ id: 'Series' });

export type SeriesView = z.output<typeof seriesView>;

const oneSeries = poolParams.extend({ seriesId: label(100) });
const saved = z.object({ series: seriesView });

export const seriesRoutes = {
  'GET /api/pools/:id/mlb-series': {
    summary: "The pool's playoff series, round by round",
    access: 'anyone',
    params: poolParams,
    response: z.object({ series: z.array(seriesView) }),
  },
  'POST /api/pools/:id/mlb-series': {
    summary: 'Add a series, as the creator or an administrator',
    access: 'user',
    params: poolParams,
    body: seriesInput,
    response: saved,
  },
  'PUT /api/pools/:id/mlb-series/:seriesId': {
    summary: 'Change a series. Picks that it makes impossible are cleared',
    access: 'user',
    params: oneSeries,
    body: seriesInput,
    response: saved,
  },
  'DELETE /api/pools/:id/mlb-series/:seriesId': {
    summary: 'Remove a series',
    access: 'user',
    params: oneSeries,
    response: z.object({}),
  },
} as const satisfies RouteTable;
