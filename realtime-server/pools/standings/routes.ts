import type { standingRoutes } from '#domain/protocol/standings.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { asksForLongPage, sliceOf } from '#server/platform/http/paging.ts';
import { readCounter } from '#server/platform/streams/outbox.ts';
import { visibleHead } from '../records/access.ts';
import type { PoolsSite } from '../site.ts';

const LEADERS_CHARTED = 5;

export const standingHandlers: Handlers<typeof standingRoutes, PoolsSite> = {
  async 'GET /api/pools/:id/leaderboard'({ site, viewer, params, query, request }) {
    const pool = await visibleHead(site.db, params.id, viewer);
    const read = () => site.standings.tableOf(pool);
    // Those who wait for a new table take turns, or they would all be answered ahead of other work.
    // A request for a long page has its turn already, and must not wait for another.
    const atOnce =
      asksForLongPage(query) || site.standings.tables.has(pool.id, pool.standingsVersion);
    const table = await (atOnce
      ? read()
      : site.capacity.reads.take(viewer?.id ?? request.ip ?? '', read));
    const { items, nextCursor } = sliceOf(table.rows, query);
    return { ...table.top, entries: items, me: table.rowsOf(viewer?.id)[0] ?? null, nextCursor };
  },

  async 'GET /api/pools/:id/live'({ site, viewer, params, query }) {
    const db = site.db.reader();
    const { id } = await visibleHead(site.db, params.id, viewer);
    const table = await site.standings.live.of(id, await readCounter(db, `pool:${id}`));
    const { items, nextCursor } = sliceOf(table.rows, query);
    return { ...table.top, entries: items, me: table.rowsOf(viewer?.id)[0] ?? null, nextCursor };
  },

  async 'GET /api/pools/:id/rank-history'({ site, viewer, params }) {
    const { id, standingsVersion } = await visibleHead(site.db, params.id, viewer);
    const { weeks, rows, rowsOf } = await site.standings.history.of(id, standingsVersion);
    const lines = new Set([...rows.slice(0, LEADERS_CHARTED), ...rowsOf(viewer?.id)]);
    return { weeks, lines: [...lines] };
  },
};
