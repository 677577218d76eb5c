import type { giftRoutes } from '#domain/protocol/gifts.ts';
import { User } from '#server/people/accounts/entities.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { siteAddress } from '#server/platform/http/origin.ts';
import { pageOf, upperBoundOf } from '#server/platform/http/paging.ts';
import { buyFromBalance } from '../purchases/purchase.ts';
import { visiblePool } from '../records/access.ts';
import type { Gift } from '../records/gifts.ts';
import { Pool } from '../records/pool.ts';
import { presentPool } from '../records/present.ts';
import type { PoolsSite } from '../site.ts';
import { claimGift, giftWithCode, lockOwnGift, takeBackGift } from './commands.ts';
import { gifts } from './purchase.ts';

export const giftHandlers: Handlers<typeof giftRoutes, PoolsSite> = {
  async 'POST /api/pools/:id/gifts'(call) {
    await call.site.limits.spend('seatChanges', call.viewer.id);
    const { bought = [] } = await buyFromBalance(call, gifts, { quantity: call.body.quantity });
    return { giftIds: bought };
  },

  async 'GET /api/pools/:id/gifts'({ site, viewer, params, query, request }) {
    const db = site.db.reader();
    const pool = await visiblePool(db, params.id, viewer);
    const rows = await db.rows<Gift & { claimedBy: string | null }>(sql`
      select g.*, u.username as claimed_by from pool_gifts g left join users u on u.id = claimer_id
      where pool_id = ${pool.id} and giver_id = ${viewer.id} and g.position < ${upperBoundOf(query.cursor)}
      order by g.position desc limit ${query.limit + 1}`);
    const { items, nextCursor } = pageOf(rows, query.limit, ({ position }) => position);
    const views = items.map(({ id, status, sats, code, note, claimedBy, createdAt }) => {
      const url = status === 'open' ? `${siteAddress(request, site.settings)}/gift/${code}` : null;
      return { id, status, sats, url, note, claimedBy, createdAt: createdAt.toISOString() };
    });
    return { gifts: views, nextCursor };
  },

  'PUT /api/pools/:id/gifts/:giftId': ({ site, viewer, params, body }) =>
    site.db.transaction(async (tx) => {
      (await lockOwnGift(tx, params, viewer)).note = body.note || null;
      return {};
    }),

  'DELETE /api/pools/:id/gifts/:giftId': ({ site, viewer, params }) =>
    site.db.transaction((tx) => takeBackGift(tx, params, viewer)),

  'GET /api/gifts/:code': ({ site, viewer, params }) =>
    site.db.snapshot(async (db) => {
      const { id, poolId, giverId, status } = await giftWithCode(db, params.code, viewer);
      return {
        pool: presentPool(await db.em.findOneOrFail(Pool, poolId), db.now()),
        from: (await db.em.findOneOrFail(User, giverId)).username,
        entryId: status === 'claimed' ? id : null,
      };
    }),

  'POST /api/gifts/:code': ({ site, viewer, params }) =>
    site.db.transaction((tx) => claimGift(tx, params.code, viewer)),
};
