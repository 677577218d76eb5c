import { inspectFunds } from '../inspect-funds.ts';
import type { ledgerRoutes } from '#domain/protocol/ledger.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { MoneySite } from '../site.ts';
import { whyPaused } from '../withdrawals/pause.ts';
import { leftToday, withdrawableBy } from '../withdrawals/queries.ts';
import { userAccount } from './accounts.ts';
import { balanceOf, statementOf } from './queries.ts';

export const ledgerHandlers: Handlers<typeof ledgerRoutes, MoneySite> = {
  'GET /api/wallet': ({ site, viewer, query }) =>
    site.db.snapshot(async (db) => ({
      balance: await balanceOf(db, userAccount(viewer.id)),
      withdrawable: await withdrawableBy(db, viewer.id),
      leftToday: await leftToday(db, viewer.id),
      withdrawalsPaused: (await whyPaused(db)) !== null,
      ...(await statementOf(db, site.shop, userAccount(viewer.id), query)),
    })),

  async 'GET /api/admin/ledger'({ site }) {
    return {
      ...(await inspectFunds(site)),
      paused: await whyPaused(site.db.reader()),
      dailyLimit: site.settings.dailyWithdrawalLimitSats,
    };
  },
};
