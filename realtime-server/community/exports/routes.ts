import type { exportRoutes } from '#domain/protocol/exports.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Viewer } from '#server/platform/site.ts';
import { memberPool } from '#server/pools/records/access.ts';
import type { PoolsSite } from '#server/pools/site.ts';
import { csvName } from './csv.ts';
import { picksCsv } from './picks.ts';
import { standingsCsv } from './standings.ts';

async function poolToExport(site: PoolsSite, poolId: string, viewer: Viewer) {
  const pool = await memberPool(site.db.reader(), poolId, viewer);
  await site.limits.spend('exports', viewer.id);
  return pool;
}

export const exportHandlers: Handlers<typeof exportRoutes, PoolsSite> = {
  async 'GET /api/pools/:id/export/standings'({ site, viewer, params, query: { week } }) {
    const pool = await poolToExport(site, params.id, viewer);
    const { rows } = await site.standings[week === undefined ? 'tables' : 'weeks'].of(
      pool.id,
      pool.standingsVersion,
      week,
    );
    return {
      filename: csvName(pool.name, `standings ${week ?? ''}`),
      text: standingsCsv(pool, rows),
    };
  },

  async 'GET /api/pools/:id/export/picks'({ site, viewer, params, query: { week } }) {
    const pool = await poolToExport(site, params.id, viewer);
    const filename = csvName(pool.name, `picks ${week ?? ''}`);
    return { filename, text: picksCsv(site, pool, viewer, week) };
  },
};
