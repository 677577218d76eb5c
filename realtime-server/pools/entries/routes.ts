import { isEnded } from '#domain/pools/status.ts';
import { conflict, forbidden } from '#domain/problem.ts';
import type { entryRoutes } from '#domain/protocol/entries.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { memberPool, visiblePool } from '../records/access.ts';
import { announceStandings } from '../records/announce.ts';
import { findOwnEntry } from '../records/entrants.ts';
import { lockPoolRow } from '../records/locks.ts';
import type { PoolsSite } from '../site.ts';
import { readSeason } from './season.ts';
import { leavePool, removeEntrant } from './unseat.ts';

export const entryHandlers: Handlers<typeof entryRoutes, PoolsSite> = {
  async 'PUT /api/pools/:id/team-name'({ site, viewer, params, body }) {
    await site.limits.spend('seatChanges', viewer.id);
    return site.db.transaction(async (tx) => {
      await lockPoolRow(tx, params.id);
      const pool = await visiblePool(tx, params.id, viewer);
      const entry = await findOwnEntry(tx, pool.id, viewer.id);
      if (!entry) throw forbidden('Join this pool to name a team');
      if (isEnded(pool.status)) throw conflict('pool_ended', 'This pool has ended');
      entry.teamName = body.teamName || null;
      announceStandings(tx, pool);
      return { teamName: entry.teamName };
    });
  },

  async 'POST /api/pools/:id/leave'({ site, viewer, params }) {
    await site.limits.spend('seatChanges', viewer.id);
    return site.db.transaction((tx) => leavePool(tx, params.id, viewer));
  },

  'DELETE /api/pools/:id/participants/:entryId': ({ site, viewer, params, body }) =>
    site.db.transaction((tx) =>
      removeEntrant(tx, viewer, { poolId: params.id, entryId: params.entryId, bar: body.bar }),
    ),

  'GET /api/pools/:id/season': ({ site, viewer, params, query }) =>
    site.db.snapshot(async (db) =>
      readSeason(db, await memberPool(db, params.id, viewer), viewer, query),
    ),
};
