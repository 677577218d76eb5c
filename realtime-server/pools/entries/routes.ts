import { squareName } from '#domain/mechanics/squares/grid.ts';
import { nameForNewEntry } from '#domain/pools/entries.ts';
import { isEnded } from '#domain/pools/status.ts';
import { conflict, forbidden } from '#domain/problem.ts';
import type { entryRoutes } from '#domain/protocol/entries.ts';
import { quantityOf } from '#domain/protocol/payments.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { announceSquares } from '../mechanics/squares/board.ts';
import { buyFromBalance } from '../purchases/purchase.ts';
import { seats } from '../purchases/seat.ts';
import { memberPool, visiblePool } from '../records/access.ts';
import { announceStandings } from '../records/announce.ts';
import { notYourEntry } from '../records/entrants.ts';
import { Entry } from '../records/entry.ts';
import { lockPoolRow } from '../records/locks.ts';
import type { PoolsSite } from '../site.ts';
import { readSeason } from './season.ts';
import { leavePool, removeEntrant } from './unseat.ts';

export const entryHandlers: Handlers<typeof entryRoutes, PoolsSite> = {
  async 'POST /api/pools/:id/entries'(call) {
    const { teamName, square, squares = square === undefined ? undefined : [square] } = call.body;
    const goods = { quantity: quantityOf({ ...call.body, squares }) ?? 1, squares };
    const { bought: entries = [] } = await buyFromBalance(call, seats(teamName), goods);
    return { entry: entries[0] ?? { id: '' }, entries };
  },

  async 'PUT /api/pools/:id/team-name'({ site, viewer, params, query, body }) {
    await site.limits.spend('seatChanges', viewer.id);
    return site.db.transaction(async (tx) => {
      await lockPoolRow(tx, params.id);
      const pool = await visiblePool(tx, params.id, viewer);
      const own = await tx.em.find(
        Entry,
        { poolId: pool.id, userId: viewer.id },
        { orderBy: { seat: 'asc' } },
      );
      const entry = query.entryId ? own.find(({ id }) => id === query.entryId) : own[0];
      if (!entry) throw query.entryId ? notYourEntry() : forbidden('Join this pool to name a team');
      if (isEnded(pool.status)) throw conflict('pool_ended', 'This pool has ended');
      const others = own.filter((one) => one !== entry).map(({ teamName }) => teamName);
      // Only one of a person's entries can go by their name alone.
      const numbered = others.includes(null) ? nameForNewEntry(viewer.username, others) : null;
      entry.teamName =
        body.teamName || (entry.square === null ? numbered : squareName(entry.square));
      announceSquares(tx, pool);
      announceStandings(tx, pool);
      return { teamName: entry.teamName };
    });
  },

  async 'POST /api/pools/:id/leave'({ site, viewer, params, query }) {
    await site.limits.spend('seatChanges', viewer.id);
    return site.db.transaction((tx) => leavePool(tx, params.id, viewer, query.entryId));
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
