import { amountSats } from './payments.ts';
import type { SiteRules } from '#domain/site-rules.ts';
import { label, wholeNumber } from './fields.ts';
import { z } from 'zod';
import type { RouteTable } from './route.ts';

export const siteRules = z.object({
  name: label(40),
  contact: label(200).nullable().describe('How players reach the operator'),
  ageNotice: label(300).nullable(),
  registration: z.enum(['open', 'invite', 'closed']),
  poolCreators: z.enum(['everyone', 'approved']).describe('Administrators always may'),
  largestPool: wholeNumber(2, 100_000).nullable().describe('Replaces both size limits'),
  depositCap: z
    .object({ sats: amountSats, days: wholeNumber(1, 365) })
    .nullable()
    .describe('The most that one player may pay in over Lightning, entry fees included'),
}) satisfies z.ZodType<SiteRules>;

const siteView = siteRules
  .extend({
    hasTerms: z.boolean(),
    sendsMail: z.boolean(),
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
    summary:
      '200 once ready. 503 when the database is unreachable or full, or the server is stopping',
    access: 'anyone',
    response: z.object({}),
  },
  'GET /api/price': {
    summary: 'The price of a bitcoin, for display only. Null without a price source that answers',
    access: 'anyone',
    response: z.object({ price: z.object({ USD: z.number(), EUR: z.number() }).nullable() }),
  },
  'GET /api/site/terms': {
    summary: "The operator's terms, as plain text",
    access: 'anyone',
    response: z.object({ terms: z.string().nullable() }),
  },
  'GET /api/site': {
    summary: "The operator's settings that players need to know",
    access: 'anyone',
    response: z.object({ site: siteView }),
  },
} as const satisfies RouteTable;
