import { z } from 'zod';
import { POOL_TYPE_IDS } from '../pool-types/registry.ts';
import { week } from './fields.ts';
import { poolParams } from './pools.ts';
import type { RouteTable } from './route.ts';

export const rowProblems = z
  .array(z.object({ row: z.int(), message: z.string() }))
  .describe('The rows that were left out, and why');

export const fileRoutes = {
  'POST /api/setups/preview': {
    summary: "Read a field of teams from a file, for a pool's setup. Nothing is saved",
    access: 'user',
    upload: true,
    query: z.object({ poolType: z.enum(POOL_TYPE_IDS) }),
    response: z.object({ teams: z.array(z.looseObject({})), problems: rowProblems }),
  },
  'POST /api/pools/:id/results/preview': {
    summary:
      'Read records or statistics from a file, as a body for the results route. Nothing is saved',
    access: 'admin',
    upload: true,
    params: poolParams,
    query: z.object({ week: week.optional() }),
    response: z.object({ results: z.looseObject({}), problems: rowProblems }),
  },
} as const satisfies RouteTable;
