import { z } from 'zod';
import { namedEntry } from '../../protocol/pool-views.ts';
import { poolParams } from '../../protocol/pools.ts';
import type { RouteTable } from '../../protocol/route.ts';
import { periodScore } from './index.ts';
import { PERIODS } from './periods.ts';

const digits = z.array(z.int()).optional();

const squaresView = z.object({
  commitment: z.string().describe('The SHA-256 of the secret, in hex'),
  secret: z.string().optional().describe('Present once the digits are drawn'),
  homeDigits: digits.describe('The rows, from the top'),
  awayDigits: digits.describe('The columns, from the left'),
  squares: z
    .array(namedEntry.extend({ square: z.int().describe('Square 37 is row 3, column 7') }))
    .describe('Those that are sold'),
  periodScores: z.partialRecord(z.enum(PERIODS.map(({ id }) => id)), periodScore),
  paid: z.record(z.string(), z.int()).describe('By period, the square that its prize was paid to'),
});
export type SquaresView = z.output<typeof squaresView>;

export const squaresRoutes = {
  'GET /api/pools/:id/squares': {
    summary: "A squares pool's grid, its draw and its scores",
    access: 'anyone',
    params: poolParams,
    response: squaresView,
  },
  'POST /api/pools/:id/squares/draw': {
    summary: 'Close sales now and draw the digits, as a commissioner',
    access: 'user',
    params: poolParams,
    response: squaresView,
  },
} as const satisfies RouteTable;
