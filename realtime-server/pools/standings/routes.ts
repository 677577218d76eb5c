import { conflict } from '#domain/problem.ts';
import type { PageQuery } from '#domain/protocol/fields.ts';
import type { standingRoutes } from '#domain/protocol/standings.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { asksForLongPage, sliceOf } from '#server/platform/http/paging.ts';
import type { Viewer } from '#server/platform/site.ts';
import { readCounter } from '#server/platform/streams/outbox.ts';
import { memberPool, visibleHead, visiblePool } from '../records/access.ts';
import { versionOf } from '../records/counts.ts';
import { Pool } from '../records/pool.ts';
import type { PoolsSite } from '../site.ts';
import { recapOf, scoresByWeek } from './recap.ts';
import { presentWhatIf } from './scenarios.ts';
import { countTeamForm } from './team-form.ts';

const LEADERS_CHARTED = 5;

function pageWithMine<Line>(
  table: { rows: Line[]; rowsOf: (userId: string | undefined) => Line[] },
  query: PageQuery,
  viewer: Viewer | null,
) {
  const { items, nextCursor } = sliceOf(table.rows, query);
  const mine = table.rowsOf(viewer?.id);
  return { entries: items, me: mine[0] ?? null, mine, nextCursor };
}

/** A bracket has one table whatever week is named, and so is counted once. */
async function countWays({ standings }: PoolsSite, pool: Pool, week: string | undefined) {
  const table = scoresByWeek(pool) ? week : undefined;
  return (await standings.scenarios.of(pool.id, versionOf(pool), table)).count();
}

export const standingHandlers: Handlers<typeof standingRoutes, PoolsSite> = {
  async 'GET /api/pools/:id/leaderboard'({ site, viewer, params, query, request }) {
    const pool = await visibleHead(site.db, params.id, viewer);
    const { id, standingsVersion } = pool;
    const { week } = query;
    const cache = week === undefined ? site.standings.tables : site.standings.weeks;
    const read = () => cache.of(id, standingsVersion, week);
    // Those who wait for a new table take turns, or they would all be answered ahead of other work.
    // A request for a long page has its turn already, and must not wait for another.
    const atOnce = asksForLongPage(query) || cache.has(id, standingsVersion, week);
    const table = await (atOnce
      ? read()
      : site.capacity.reads.take(viewer?.id ?? request.ip ?? '', read));
    return { ...table.top, ...pageWithMine(table, query, viewer) };
  },

  async 'GET /api/pools/:id/live'({ site, viewer, params, query }) {
    const db = site.db.reader();
    const { id } = await visibleHead(site.db, params.id, viewer);
    const table = await site.standings.live.of(id, await readCounter(db, `pool:${id}`), query.week);
    return { ...table.top, ...pageWithMine(table, query, viewer) };
  },

  async 'GET /api/pools/:id/scenarios'({ site, viewer, params, query, request }) {
    const counted = await countWays(
      site,
      await visiblePool(site.db.reader(), params.id, viewer),
      query.week,
    );
    if (typeof counted === 'string') throw conflict('not_counted_yet', counted);
    return site.capacity.reads.take(viewer?.id ?? request.ip ?? '', async () => ({
      outcomes: counted.scenarios.outcomes,
      entries: counted.rows.map(({ entryId, firstIn }) => ({ entryId, firstIn })),
    }));
  },

  // A supposed winner shows who picked it, and locked picks are for members.
  async 'GET /api/pools/:id/what-if'({ site, viewer, params, query }) {
    const counted = await countWays(
      site,
      await memberPool(site.db.reader(), params.id, viewer),
      query.week,
    );
    if (typeof counted === 'string') return { whatIf: null };
    return {
      whatIf: await site.capacity.reads.take(viewer.id, () => presentWhatIf(counted, query)),
    };
  },

  async 'GET /api/pools/:id/recap'({ site, viewer, params, query }) {
    const found = await recapOf(
      site,
      await memberPool(site.db.reader(), params.id, viewer),
      query.week,
    );
    return { recap: found?.recap ?? null, mine: found?.weeksOfUser(viewer.id) ?? [] };
  },

  async 'GET /api/pools/:id/team-form'({ site, viewer, params }) {
    const pool = await visiblePool(site.db.reader(), params.id, viewer);
    // The demo plays one Sunday over and over, so its teams' records would be nonsense.
    return { teams: site.settings.demo ? [] : (await site.counts.of(countTeamForm, pool)).rows };
  },

  async 'GET /api/pools/:id/rank-history'({ site, viewer, params }) {
    const { id, standingsVersion } = await visibleHead(site.db, params.id, viewer);
    const { weeks, linesAt, placesOf } = await site.standings.history.of(id, standingsVersion);
    const charted = new Set([...Array(LEADERS_CHARTED).keys(), ...placesOf(viewer?.id)]);
    return { weeks, lines: linesAt(charted) };
  },
};
