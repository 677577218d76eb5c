import { sql } from '#server/platform/database/sql.ts';
import { DEFAULT_POOL_TYPE, type PoolTypeId } from '#domain/pool-types/registry.ts';
import { JOIN_REFUSALS, whyCannotJoin } from '#domain/pools/joining.ts';
import { conflict } from '#domain/problem.ts';
import type { poolRoutes } from '#domain/protocol/pools.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { sliceOf } from '#server/platform/http/paging.ts';
import { loadPool } from '../mechanics/load-pool.ts';
import { funding } from '../purchases/funding.ts';
import { buyFromBalance } from '../purchases/purchase.ts';
import { seats } from '../purchases/seat.ts';
import { memberPool, poolWithRight, visiblePool } from '../records/access.ts';
import { type Entrant, ENTRANTS, findOwnEntry } from '../records/entrants.ts';
import { loadGames } from '../records/games.ts';
import { listPools } from '../records/lists.ts';
import { readLog } from '../records/log.ts';
import { readPotStatement } from '../records/pot-statement.ts';
import { presentGame, presentParticipant, presentPool } from '../records/present.ts';
import type { PoolsSite } from '../site.ts';
import { cancelPool, deletePool } from './cancel.ts';
import { createPool } from './create.ts';
import { countHeldPicks } from './edit-steps.ts';
import { editPool } from './edit.ts';

type PoolHandlers = Handlers<typeof poolRoutes, PoolsSite>;

const create =
  (defaultType: PoolTypeId): PoolHandlers['POST /api/pools'] =>
  ({ site, viewer, body }) =>
    createPool(site, viewer, { ...body, poolType: body.poolType ?? defaultType });

export const poolHandlers: PoolHandlers = {
  'GET /api/pools': ({ site, viewer, query }) => listPools(site.db.reader(), viewer, query),

  'POST /api/pools': create(DEFAULT_POOL_TYPE),
  'POST /api/pools/pickem': create(DEFAULT_POOL_TYPE),
  'POST /api/pools/football-madness': create('football-madness'),
  'POST /api/pools/mlb-playoff': create('mlb-playoff-points'),

  async 'PUT /api/pools/:id'({ site, viewer, params, body }) {
    const pool = await site.db.transaction((tx) => editPool(tx, params.id, viewer, body));
    return { pool: presentPool(pool, site.clock.now()) };
  },

  async 'DELETE /api/pools/:id'({ site, viewer, params }) {
    await site.db.transaction((tx) => deletePool(tx, params.id, viewer));
    return {};
  },

  async 'GET /api/pools/:id'({ site, viewer, params }) {
    const pool = await visiblePool(site.db.reader(), params.id, viewer);
    return { pool: presentPool(pool, site.clock.now()) };
  },

  async 'GET /api/pools/:id/joinable'({ site, viewer, params }) {
    const pool = await visiblePool(site.db.reader(), params.id, viewer);
    const bar = whyCannotJoin(pool, site.clock.now());
    return { joinable: bar === null, week: pool.week, reason: bar && JOIN_REFUSALS[bar] };
  },

  async 'GET /api/pools/:id/games'({ site, viewer, params }) {
    const db = site.db.reader();
    const pool = await visiblePool(db, params.id, viewer);
    return { games: (await loadGames(db, pool.id)).map((game) => presentGame(game, pool)) };
  },

  'GET /api/pools/:id/pick-counts': ({ site, viewer, params }) =>
    site.db.snapshot(async (db) => {
      const pool = await poolWithRight(db, params.id, viewer, 'edit_games');
      return countHeldPicks(db, await loadPool(db, pool));
    }),

  async 'GET /api/pools/:id/participants'({ site, viewer, params, query }) {
    const pool = await visiblePool(site.db.reader(), params.id, viewer);
    const table = await site.standings.tableOf(pool);
    const { items, nextCursor } = sliceOf(table.rows, query);
    const entrants = await site.db.reader().rows<Entrant>(sql`
      ${ENTRANTS} join unnest(${items.map(({ entryId }) => entryId)}::uuid[])
        with ordinality as listed (id, place) on listed.id = e.id order by place`);
    return { participants: entrants.map(presentParticipant), nextCursor };
  },

  async 'GET /api/pools/:id/log'({ site, viewer, params, query }) {
    const db = site.db.reader();
    return readLog(db, (await memberPool(db, params.id, viewer)).id, query);
  },

  'GET /api/pools/:id/money': ({ site, viewer, params, query }) =>
    site.db.snapshot(async (db) =>
      readPotStatement(db, (await memberPool(db, params.id, viewer)).id, query),
    ),

  async 'POST /api/pools/:id/join'(call) {
    const { site, viewer } = call;
    const { pool } = await buyFromBalance(call, seats());
    const entry = await findOwnEntry(site.db.reader(), pool.id, viewer.id);
    if (!entry) throw conflict('seat_lost', 'You joined, and have since left or been removed');
    return { participant: presentParticipant({ ...entry, username: viewer.username }) };
  },

  'POST /api/pools/:id/fund': async (call) => ({
    pool: presentPool((await buyFromBalance(call, funding)).pool, call.site.clock.now()),
  }),

  async 'POST /api/pools/:id/cancel'({ site, viewer, params }) {
    const pool = await site.db.transaction((tx) => cancelPool(tx, params.id, viewer));
    return { pool: presentPool(pool, site.clock.now()) };
  },
};
