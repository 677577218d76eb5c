import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { DAY } from '#domain/time/display.ts';
import { startBuilt } from '../support/built-site.ts';
import { request } from '../support/clients.ts';
import { byTurns, timed } from '../support/statistics.ts';
import { openWorld } from '../support/world.ts';
import { quiet } from './mechanics.ts';

const [POOLS, ENTRANTS] = [1000, 20];

/** What one pool needs, in a transaction of its own, so that no pool can hold up or undo another. */
const FOR_ONE_POOL = [
  'select * from pools where id = $1 for update',
  `update pool_games set outcome = outcome where pool_id = $1 and fixture_id = $2`,
  `update pool_participants e set current_score = current_score + 100
  from user_picks p join pool_games g on g.id = p.game_id
  where g.pool_id = $1 and g.fixture_id = $2 and e.id = participant_id and pick = 'home'`,
  `update pools set standings_version = standings_version + 1 where id = $1`,
  `insert into bare_events values ($1, '{}')`,
  `select pg_notify('bare', $1)`,
];

async function bareResult(db, poolIds, fixtureId) {
  for (const poolId of poolIds) {
    await db.query('begin');
    for (const text of FOR_ONE_POOL)
      await db.query(text, text.includes('$2') ? [poolId, fixtureId] : [poolId]);
    await db.query('commit');
  }
}

/** Each pool has the same 16 real games, and each result is entered once, for the site. */
export async function manyPools({ postgres }) {
  const world = await openWorld(postgres, POOLS * ENTRANTS, startBuilt);
  const { site, admin, rows, players } = world;
  const fixtures = await rows(
    `insert into fixtures (league, season, home_team, away_team, game_time, time_confirmed)
    select 'nfl', 2000, 'Home ' || n, 'Away ' || n, $1, true from generate_series(0, 15) n returning id`,
    new Date(Date.now() + 7 * DAY),
  );
  const pools = [];
  for (let at = 0; at < POOLS; at++)
    pools.push(
      await world.crowdedPool({
        weeks: 1,
        entrants: players.slice(at * ENTRANTS, (at + 1) * ENTRANTS),
      }),
    );
  await rows(
    `update pool_games g set fixture_id = f.id from fixtures f where f.home_team = g.home_team`,
  );
  await rows('create table bare_events (pool_id uuid, event jsonb)');
  await world.fillPicks(pools.flatMap(({ games }) => games));
  const db = new pg.Client(world.env.DATABASE_URL);
  await db.connect();

  async function shareResult(id) {
    const entry = { id, result: { homeScore: 20, awayScore: 10 } };
    await request(site, 'POST', '/api/admin/fixtures', admin, { fixtures: [entry] });
    while ((await rows('select from fixture_news limit 1')).length > 0) await sleep(20);
  }
  const poolIds = pools.map(({ id }) => id);
  const times = await byTurns(
    3,
    async (round) => {
      const time = await timed(() => shareResult(fixtures[round].id));
      await quiet(world);
      return time;
    },
    (round) => timed(() => bareResult(db, poolIds, fixtures[round].id)),
  );
  const [{ graded }] = await rows(
    `select count(*)::int as graded from pool_games where outcome = 'home'`,
  );
  if (graded !== 4 * POOLS) throw new Error(`Only ${graded} games were graded`);
  await db.end();
  await world.stop();
  return [{ work: "A fixture's result to 1,000 pools of 20", unit: 'ms', atMost: 3, ...times }];
}
