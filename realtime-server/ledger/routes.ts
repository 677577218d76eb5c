import type { ledgerRoutes } from '#domain/protocol/ledger.ts';
import type { Handlers } from '../platform/http/handlers.ts';
import { userAccount } from './accounts.ts';
import { auditLedger } from './audit.ts';
import { balanceOf, statementOf } from './queries.ts';

export const ledgerHandlers: Handlers<typeof ledgerRoutes> = {
  'GET /api/wallet': ({ site, viewer, query }) =>
    site.db.snapshot(async (db) => ({
      balance: await balanceOf(db, userAccount(viewer.id)),
      ...(await statementOf(db, userAccount(viewer.id), query)),
    })),

  async 'GET /api/admin/ledger'({ site }) {
    const audit = await site.db.snapshot(auditLedger);
    return { ...audit, nodeBalance: await site.node.balanceSats().catch(() => null) };
  },
};
