import { checkDatabaseHealth } from './health.ts';
import { readFact, SiteFact } from '#server/platform/site-facts.ts';
import { poolSizeLimits, readSiteRules, TERMS_FACT } from '#server/platform/site-rules.ts';
import { Problem } from '#domain/problem.ts';
import type { siteRoutes } from '#domain/protocol/site.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { bitcoinPrice } from './price.ts';

export const siteHandlers: Handlers<typeof siteRoutes> = {
  async 'GET /api/health'({ site }) {
    if (site.stopping.aborted) throw new Problem(503, 'stopping', 'This server is stopping');
    await checkDatabaseHealth(site);
    return {};
  },

  'GET /api/price': async ({ site }) => ({ price: await bitcoinPrice(site) }),

  'GET /api/site/terms': async ({ site }) => ({
    terms: (await readFact(site.db.reader(), TERMS_FACT)) ?? null,
  }),

  async 'GET /api/site'({ site: { settings, db } }) {
    const rules = await readSiteRules(db.reader());
    return {
      site: {
        ...rules,
        ...poolSizeLimits(settings, rules),
        hasTerms: (await db.reader().em.count(SiteFact, { key: TERMS_FACT })) > 0,
        sendsMail: settings.mail !== undefined,
        practice: settings.practice,
        demo: settings.demo,
        poolCreationFee: settings.poolCreationFeeSats,

        payoutReviewMinutes: settings.payoutReviewMinutes,
        scoreFeed: settings.scoreFeedUrl !== undefined,
      },
    };
  },
};
