import type { ledgerRoutes } from '#domain/protocol/ledger.ts';
import type { Handlers } from '../platform/http/handlers.ts';
import { memberPool } from '../pools/access.ts';
import { auditOrPause, whyPaused } from '../withdrawals/pause.ts';
import { withdrawableBy } from '../withdrawals/queries.ts';
import { userAccount } from './accounts.ts';
import { moneyOfPool } from './pool-money.ts';
import { balanceOf, statementOf } from './queries.ts';

export const ledgerHandlers: Handlers<typeof ledgerRoutes> = {
  'GET /api/wallet': ({ site, viewer, query }) =>
    site.db.snapshot(async (db) => ({
      balance: await balanceOf(db, userAccount(viewer.id)),
      withdrawable: await withdrawableBy(db, viewer.id),
      withdrawalsPaused: (await whyPaused(db)) !== null,
      ...(await statementOf(db, userAccount(viewer.id), query)),
    })),

  'GET /api/pools/:id/money': ({ site, viewer, params, query }) =>
    site.db.snapshot(async (db) =>
      moneyOfPool(db, (await memberPool(db, params.id, viewer)).id, query),
    ),

  'GET /api/admin/ledger': async ({ site }) => ({
    ...(await auditOrPause(site)),
    nodeBalance: await site.node.balanceSats().catch(() => null),
    paused: await whyPaused(site.db.reader()),
    dailyLimit: site.settings.dailyWithdrawalLimitSats,
  }),
};
