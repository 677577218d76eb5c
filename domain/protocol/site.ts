import { z } from 'zod';
import type { RouteTable } from './route.ts';

const siteView = z
  .object({
    practice: z.boolean().describe('True when the sats are play money'),
    demo: z.boolean().describe('True when the games and the other players are simulated'),
    poolCreationFee: z.int(),
    maxPoolSizeOnCreate: z.int(),
    maxPoolSizeOnEdit: z.int(),
    payoutReviewMinutes: z.number(),
    scoreFeed: z.boolean(),
  })
  .meta({ id: 'Site' });

export type SiteView = z.output<typeof siteView>;

export const siteRoutes = {
  'GET /api/health': {
    summary: '200 once ready, 503 when the database is unreachable or the server is stopping',
    access: 'anyone',
    response: z.object({}),
  },
  'GET /api/price': {
    summary: 'The price of a bitcoin, for display only. Null without a price source that answers',
    access: 'anyone',
    response: z.object({ price: z.object({ USD: z.number(), EUR: z.number() }).nullable() }),
  },
  'GET /api/site': {
    summary: "The operator's settings that players need to know",
    access: 'anyone',
    response: z.object({ site: siteView }),
  },
} as const satisfies RouteTable;
