import type { disputeRoutes } from '#domain/protocol/disputes.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { memberPool } from '../records/access.ts';
import type { PoolsSite } from '../site.ts';
import { decideDispute, raiseDispute } from './commands.ts';
import { disputableResults, openDisputes } from './queries.ts';

export const disputeHandlers: Handlers<typeof disputeRoutes, PoolsSite> = {
  'GET /api/pools/:id/disputes': ({ site, viewer, params }) =>
    site.db.snapshot(async (db) => {
      const pool = await memberPool(db, params.id, viewer);
      return {
        disputes: await openDisputes(db, pool.id),
        disputable: await disputableResults(db, pool, viewer.id),
      };
    }),
  'POST /api/pools/:id/disputes': ({ site, viewer, params, body }) =>
    site.db.transaction((tx) => raiseDispute(tx, params.id, viewer, body)),
  'GET /api/admin/disputes': async ({ site }) => ({
    disputes: await openDisputes(site.db.reader()),
  }),
  'POST /api/admin/disputes/:id': ({ site, viewer, params, body }) =>
    site.db.transaction((tx) => decideDispute(tx, params.id, viewer, body)),
};
