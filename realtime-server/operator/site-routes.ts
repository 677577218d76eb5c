import { Problem } from '#domain/problem.ts';
import type { siteRoutes } from '#domain/protocol/site.ts';
import { sql } from '#server/platform/database/sql.ts';
import { databaseUnavailable } from '#server/platform/http/failures.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { bitcoinPrice } from './price.ts';

export const siteHandlers: Handlers<typeof siteRoutes> = {
  async 'GET /api/health'({ site }) {
    if (site.stopping.aborted) throw new Problem(503, 'stopping', 'This server is stopping');
    try {
      await site.db.reader().rows(sql`select 1`);
    } catch {
      throw databaseUnavailable();
    }
    return {};
  },

  'GET /api/price': async ({ site }) => ({ price: await bitcoinPrice(site) }),

  async 'GET /api/site'({ site: { settings } }) {
    return {
      site: {
        practice: settings.practice,
        demo: settings.demo,
        poolCreationFee: settings.poolCreationFeeSats,
        maxPoolSizeOnCreate: settings.maxPoolSizeOnCreate,
        maxPoolSizeOnEdit: settings.maxPoolSizeOnEdit,
        payoutReviewMinutes: settings.payoutReviewMinutes,
        scoreFeed: settings.scoreFeedUrl !== undefined,
      },
    };
  },
};
