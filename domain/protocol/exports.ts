import { z } from 'zod';
import { textAnswer, week } from './fields.ts';
import { poolParams } from './pools.ts';
import type { RouteTable } from './route.ts';

const csvFile = {
  access: 'user',
  params: poolParams,
  query: z.object({ week: week.optional() }),
  contentType: 'text/csv',
  response: textAnswer,
} as const;

export const exportRoutes = {
  'GET /api/pools/:id/export/standings': {
    ...csvFile,
    summary: 'The whole leaderboard, or that of one week, as a CSV file. For members',
  },
  'GET /api/pools/:id/export/picks': {
    ...csvFile,
    summary: 'Every pick that I may see as a CSV file, one to a row. For members',
  },
} as const satisfies RouteTable;
