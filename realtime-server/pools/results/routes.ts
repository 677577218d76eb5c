import { typeOf } from '#domain/pool-types/registry.ts';
import { requireRight } from '#domain/pools/policy.ts';
import { invalid } from '#domain/problem.ts';
import { countAndFirst } from '#domain/protocol/effects.ts';
import type { resultRoutes, ResultsBody } from '#domain/protocol/results.ts';
import type { Database } from '#server/platform/database/database.ts';
import type { CallOf, Handlers } from '#server/platform/http/handlers.ts';
import type { Viewer } from '#server/platform/site.ts';
import { uploadIn } from '#server/sports/files/read-upload.ts';
import { loadPool } from '../mechanics/load-pool.ts';
import { visiblePool } from '../records/access.ts';
import { presentPool } from '../records/present.ts';
import type { PoolsSite } from '../site.ts';
import { previewChange } from './effect.ts';
import { lockPoolToGrade, recordResults, settleNow } from './record.ts';

export const previewResults = (db: Database, poolId: string, viewer: Viewer, body: ResultsBody) =>
  previewChange(
    db,
    viewer,
    (tx) => lockPoolToGrade(tx, poolId, viewer),
    async (tx, loaded) => {
      const changes = await recordResults(tx, loaded, viewer, body);
      const corrections = changes.flatMap(({ correction, message }) => (correction ? message : []));
      return { changed: changes.length, corrections: countAndFirst(corrections) };
    },
  );

export const previewSettling = (db: Database, poolId: string, viewer: Viewer) =>
  previewChange(
    db,
    viewer,
    (tx) => lockPoolToGrade(tx, poolId, viewer),
    async (tx, loaded) => {
      const { standingsVersion } = loaded.pool;
      await settleNow(tx, loaded, viewer);
      return { standingsVersion };
    },
  );

async function record({
  site,
  viewer,
  params,
  body,
}: CallOf<typeof resultRoutes, Extract<keyof typeof resultRoutes, `${string}results`>, PoolsSite>) {
  const { pool, changed } = await site.db.transaction(async (tx) => {
    const loaded = await lockPoolToGrade(tx, params.id, viewer);
    return { pool: loaded.pool, changed: (await recordResults(tx, loaded, viewer, body)).length };
  });
  return { pool: presentPool(pool, site.clock.now()), changed };
}

export const resultHandlers: Handlers<typeof resultRoutes, PoolsSite> = {
  'POST /api/pools/:id/results': record,
  'POST /api/admin/pools/:id/process-results': record,
  'POST /api/admin/pools/:id/process-pickem-results': record,
  'POST /api/admin/pools/:id/process-mlb-playoff-results': record,

  'POST /api/pools/:id/results/effect': ({ site, viewer, params, body }) =>
    previewResults(site.db, params.id, viewer, body),

  async 'POST /api/pools/:id/results/preview'(sent) {
    const { site, viewer, params, query } = sent;
    const db = site.db.reader();
    const loaded = await loadPool(db, await visiblePool(db, params.id, viewer));
    requireRight(viewer, 'enter_results', loaded.pool);
    const read = await loaded.engine.readResultsFile?.(db, loaded, uploadIn(sent), query.week);
    if (!read) throw invalid('file', `${typeOf(loaded.pool).name} takes no file of results`);
    return read;
  },

  'POST /api/admin/pools/:id/settle/effect': ({ site, viewer, params }) =>
    previewSettling(site.db, params.id, viewer),

  async 'POST /api/admin/pools/:id/settle'({ site, viewer, params, query }) {
    const pool = await site.db.transaction(async (tx) => {
      const loaded = await lockPoolToGrade(tx, params.id, viewer);
      await settleNow(tx, loaded, viewer, query.standingsVersion);
      return loaded.pool;
    });
    return { pool: presentPool(pool, site.clock.now()) };
  },
};
