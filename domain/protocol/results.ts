import { z } from 'zod';
import { MECHANICS } from '../mechanics/registry.ts';
import { poolEffect, countAndFirstOf } from './effects.ts';
import { blankable, week } from './fields.ts';
import { poolView } from './pool-views.ts';
import { poolParams } from './pools.ts';
import type { RouteTable } from './route.ts';
import { tiebreakerNumber } from './sheets.ts';
import { fileNotes, tableAnswers } from './tables.ts';

const VERSION_RULE = 'The version of the standings is a whole number';
const SEEN = "The leaderboard's `version` as you saw it. If that has moved, the answer is 409";

const resultsBase = z.looseObject({
  tiebreakerAnswer: blankable(tiebreakerNumber),
  standingsVersion: z.int(VERSION_RULE).optional().describe(SEEN),
});

export type ResultsBody = z.output<typeof resultsBase>;

const changed = z.int().describe('How many results were new');

const recordResults = {
  summary: 'Enter or correct results, and regrade the pool',
  access: 'admin',
  params: poolParams,
  body: resultsBase,
  longBody: true,
  bodyByMechanic: Object.values(MECHANICS).map(({ resultsInput }) =>
    resultsInput.extend(resultsBase.shape),
  ),
  response: z.object({ pool: poolView, changed }),
} as const;

export const resultRoutes = {
  'POST /api/pools/:id/results': {
    ...recordResults,
    summary: 'Enter or correct results, as an administrator or a creator who enters them',
    access: 'user',
  },
  'POST /api/pools/:id/results/effect': {
    ...recordResults,
    summary: 'What these results would correct, and whom they would pay. Nothing is saved',
    access: 'user',
    response: z.object({
      changed,
      corrections: countAndFirstOf(z.string()).describe(
        'The results already entered that would change',
      ),
      effect: poolEffect,
    }),
  },
  'POST /api/admin/pools/:id/process-results': recordResults,
  'POST /api/admin/pools/:id/process-pickem-results': recordResults,
  'POST /api/admin/pools/:id/process-mlb-playoff-results': recordResults,
  'POST /api/admin/pools/:id/settle': {
    summary: 'Pay the prizes now, on what has been played',
    access: 'admin',
    params: poolParams,
    query: z.object({
      standingsVersion: z
        .string(VERSION_RULE)
        .regex(/^\d{1,9}$/, VERSION_RULE)
        .transform(Number)
        .optional()
        .describe(SEEN),
    }),
    response: z.object({ pool: poolView }),
  },
  'POST /api/pools/:id/results/preview': {
    summary:
      'Read records or statistics from a file, as a body for the results route. Nothing is saved',
    access: 'user',
    upload: true,
    params: poolParams,
    query: tableAnswers.extend({ week: week.optional() }),
    response: fileNotes.extend({ results: z.looseObject({}) }),
  },
  'POST /api/admin/pools/:id/settle/effect': {
    summary: 'Who would be paid what if the pool were settled now. Nothing is saved',
    access: 'admin',
    params: poolParams,
    response: z.object({ standingsVersion: z.int(), effect: poolEffect }),
  },
} as const satisfies RouteTable;
