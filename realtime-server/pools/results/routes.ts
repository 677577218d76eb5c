import type { resultRoutes } from '#domain/protocol/results.ts';
import type { CallOf, Handlers } from '#server/platform/http/handlers.ts';
import { presentPool } from '../records/present.ts';
import { previewResults, previewSettling } from './preview.ts';
import { lockPlayToGrade, recordResults, settleNow } from './record.ts';

async function record({
  site,
  viewer,
  params,
  body,
}: CallOf<typeof resultRoutes, Extract<keyof typeof resultRoutes, `${string}results`>>) {
  const { pool, changed } = await site.db.transaction(async (tx) => {
    const play = await lockPlayToGrade(tx, params.id, viewer);
    return { pool: play.pool, changed: (await recordResults(tx, play, viewer, body)).length };
  });
  return { pool: presentPool(pool, site.clock.now()), changed };
}

export const resultHandlers: Handlers<typeof resultRoutes> = {
  'POST /api/pools/:id/results': record,
  'POST /api/admin/pools/:id/process-results': record,
  'POST /api/admin/pools/:id/process-pickem-results': record,
  'POST /api/admin/pools/:id/process-mlb-playoff-results': record,

  'POST /api/pools/:id/results/effect': ({ site, viewer, params, body }) =>
    previewResults(site.db, params.id, viewer, body),

  'POST /api/admin/pools/:id/settle/effect': ({ site, viewer, params }) =>
    previewSettling(site.db, params.id, viewer),

  async 'POST /api/admin/pools/:id/settle'({ site, viewer, params, query }) {
    const pool = await site.db.transaction(async (tx) => {
      const play = await lockPlayToGrade(tx, params.id, viewer);
      await settleNow(tx, play, viewer, query.standingsVersion);
      return play.pool;
    });
    return { pool: presentPool(pool, site.clock.now()) };
  },
};
