import type { resultRoutes } from '#domain/protocol/results.ts';
import type { CallOf, Handlers } from '../platform/http/handlers.ts';
import { presentPool } from '../pools/present.ts';
import { recordResults, settleNow } from './record.ts';

async function record({
  site,
  viewer,
  params,
  body,
}: CallOf<typeof resultRoutes, Extract<keyof typeof resultRoutes, `${string}results`>>) {
  const { pool, changed } = await site.db.transaction((tx) =>
    recordResults(tx, params.id, viewer, body),
  );
  return { pool: presentPool(pool, site.clock.now()), changed };
}

export const resultHandlers: Handlers<typeof resultRoutes> = {
  'POST /api/pools/:id/results': record,
  'POST /api/admin/pools/:id/process-results': record,
  'POST /api/admin/pools/:id/process-pickem-results': record,
  'POST /api/admin/pools/:id/process-mlb-playoff-results': record,

  async 'POST /api/admin/pools/:id/settle'({ site, viewer, params }) {
    const pool = await site.db.transaction((tx) => settleNow(tx, params.id, viewer));
    return { pool: presentPool(pool, site.clock.now()) };
  },
};
