import { z } from 'zod';
import { MECHANICS } from '../mechanics/registry.ts';
import { blankable } from './fields.ts';
import { poolView } from './pool-views.ts';
import { poolParams } from './pools.ts';
import type { RouteTable } from './route.ts';
import { tiebreakerNumber } from './sheets.ts';

export const resultsBase = z.looseObject({ tiebreakerAnswer: blankable(tiebreakerNumber) });

const recordResults = {
  summary: 'Enter or correct results, and regrade the pool',
  access: 'admin',
  params: poolParams,
  body: resultsBase,
  bodyByMechanic: Object.values(MECHANICS).map(({ resultsInput }) =>
    resultsInput.extend(resultsBase.shape),
  ),
  response: z.object({ pool: poolView, changed: z.int().describe('How many results were new') }),
} as const;

export const resultRoutes = {
  'POST /api/pools/:id/results': {
    ...recordResults,
    summary: 'Enter or correct results, as an administrator or a creator who enters them',
    access: 'user',
  },
  'POST /api/admin/pools/:id/process-results': recordResults,
  'POST /api/admin/pools/:id/process-pickem-results': recordResults,
  'POST /api/admin/pools/:id/process-mlb-playoff-results': recordResults,
  'POST /api/admin/pools/:id/settle': {
    summary: 'Pay the prizes now, on what has been played',
    access: 'admin',
    params: poolParams,
    response: z.object({ pool: poolView }),
  },
} as const satisfies RouteTable;
