import { readFact } from '#server/platform/site-facts.ts';
import { asProvenSpender } from '#server/people/accounts/proof.ts';
import type { MoneySite } from '../site.ts';
import { compareWithNode } from './compare.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { countToAssign, listToAssign, RESTORED_FACT } from './records.ts';
import { assignPayment } from './assign.ts';
import { unbookedRoutes } from '#domain/protocol/unbooked.ts';

export const unbookedHandlers: Handlers<typeof unbookedRoutes, MoneySite> = {
  async 'GET /api/admin/unbooked'({ site, query }) {
    const comparison = await compareWithNode(site);
    return site.db.snapshot(async (db) => ({
      comparison,
      restoredFrom: (await readFact(db, RESTORED_FACT)) ?? null,
      total: await countToAssign(db),
      ...(await listToAssign(db, query)),
    }));
  },

  async 'POST /api/admin/unbooked/:id'(call) {
    const { site, viewer, params, body } = call;
    await asProvenSpender(call, body, (tx) =>
      assignPayment(tx, site.node, viewer, params.id, body),
    );
    return {};
  },
};
