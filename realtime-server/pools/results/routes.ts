import { typeOf } from '#domain/pool-types/registry.ts';
import { invalid } from '#domain/problem.ts';
import { countAndFirst } from '#domain/protocol/effects.ts';
import type { resultRoutes } from '#domain/protocol/results.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { CallOf, Handlers } from '#server/platform/http/handlers.ts';
import { uploadReaderOf } from '#server/sports/files/read-upload.ts';
import { loadPool } from '../mechanics/load-pool.ts';
import { poolWithRight } from '../records/access.ts';
import { presentPool } from '../records/present.ts';
import type { PoolsSite } from '../site.ts';
import { previewChange } from './effect.ts';
import { lockPoolToGrade, recordResults, settleNow } from './record.ts';

type Routes = typeof resultRoutes;
type ResultsCall = CallOf<Routes, Extract<keyof Routes, `${string}results`>, PoolsSite>;

async function record({ site, viewer, params, body }: ResultsCall) {
  const { pool, changed } = await site.db.transaction(async (tx) => {
    const loaded = await lockPoolToGrade(tx, params.id, viewer);
    return { pool: loaded.pool, changed: (await recordResults(tx, loaded, viewer, body)).length };
  });
  return { pool: presentPool(pool, site.clock.now()), changed };
}

export const resultHandlers: Handlers<Routes, PoolsSite> = {
  'POST /api/pools/:id/results': record,
  'POST /api/admin/pools/:id/process-results': record,
  'POST /api/admin/pools/:id/process-pickem-results': record,
  'POST /api/admin/pools/:id/process-mlb-playoff-results': record,

  'POST /api/pools/:id/results/effect'({ site, viewer, params, body }) {
    const load = (tx: Tx) => lockPoolToGrade(tx, params.id, viewer);
    return previewChange(site.db, viewer, load, async (tx, loaded) => {
      const changes = await recordResults(tx, loaded, viewer, body);
      const corrections = changes.flatMap(({ correction, message }) => (correction ? message : []));
      return { changes, changed: changes.length, corrections: countAndFirst(corrections) };
    });
  },

  async 'POST /api/pools/:id/results/preview'(sent) {
    const { site, viewer, params, query } = sent;
    const db = site.db.reader();
    const loaded = await loadPool(db, await poolWithRight(db, params.id, viewer, 'enter_results'));
    const read = await loaded.engine.readResultsFile?.(
      db,
      loaded,
      uploadReaderOf(sent),
      query.week,
    );
    if (!read) throw invalid('file', `${typeOf(loaded.pool).name} takes no file of results`);
    return read;
  },

  'POST /api/admin/pools/:id/settle/effect'({ site, viewer, params }) {
    const load = (tx: Tx) => lockPoolToGrade(tx, params.id, viewer);
    return previewChange(site.db, viewer, load, async (tx, loaded) => {
      const { standingsVersion } = loaded.pool;
      await settleNow(tx, loaded, viewer);
      return { standingsVersion };
    });
  },

  async 'POST /api/admin/pools/:id/settle'({ site, viewer, params, query }) {
    const pool = await site.db.transaction(async (tx) => {
      const loaded = await lockPoolToGrade(tx, params.id, viewer);
      await settleNow(tx, loaded, viewer, query.standingsVersion);
      return loaded.pool;
    });
    return { pool: presentPool(pool, site.clock.now()) };
  },
};
