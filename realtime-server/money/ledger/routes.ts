import type { ledgerRoutes } from '#domain/protocol/ledger.ts';
import { checkNode } from '../lightning/check-node.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { memberPool } from '#server/pools/records/access.ts';
import { auditOrPause, whyPaused } from '../withdrawals/pause.ts';
import { leftToday, withdrawableBy } from '../withdrawals/queries.ts';
import { userAccount } from './accounts.ts';
import { moneyOfPool } from '#server/pools/records/pot-statement.ts';
import { balanceOf, statementOf } from './queries.ts';

export const ledgerHandlers: Handlers<typeof ledgerRoutes> = {
  'GET /api/wallet': ({ site, viewer, query }) =>
    site.db.snapshot(async (db) => ({
      balance: await balanceOf(db, userAccount(viewer.id)),
      withdrawable: await withdrawableBy(db, viewer.id),
      leftToday: await leftToday(db, viewer.id),
      withdrawalsPaused: (await whyPaused(db)) !== null,
      ...(await statementOf(db, userAccount(viewer.id), query)),
    })),

  'GET /api/pools/:id/money': ({ site, viewer, params, query }) =>
    site.db.snapshot(async (db) =>
      moneyOfPool(db, (await memberPool(db, params.id, viewer)).id, query),
    ),

  async 'GET /api/admin/ledger'({ site }) {
    const audit = await auditOrPause(site);
    return {
      ...audit,
      ...(await checkNode(site, audit)),
      paused: await whyPaused(site.db.reader()),
      dailyLimit: site.settings.dailyWithdrawalLimitSats,
    };
  },
};
