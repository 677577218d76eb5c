import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { DAY } from '#domain/time/display.ts';
import { runSql } from '#testing/postgres.ts';
import { startChild } from './child.ts';
import { requestJson } from './clients.ts';

const PLAYERS = `
  with player as (
    insert into users (username, username_key, password, auth_type, is_admin, created_at)
    select 'player-' || n, 'player-' || n, 'none', 'username', n = 0, now() from generate_series(0, $1) n
    returning id, substr(username, 8)::int as number
  ), session as (
    insert into user_sessions (user_id, session_token, expires_at, created_at)
    select id, encode(sha256(('token-' || number)::bytea), 'hex'), now() + '90 days', now() from player
  ) select * from player order by number`;

/** A site on a new database, with so many signed-in players. They are written straight to it. */
export async function openWorld(postgres, playerCount, start = (env) => startChild('site', env)) {
  const name = `bench_${randomUUID().replaceAll('-', '')}`;
  await runSql(postgres.url, `create database ${name}`);
  const env = {
    DATABASE_URL: `${postgres.url}/${name}`,
    PORT: '0',
    RATE_LIMITS: 'off',
    LOG_LEVEL: 'error',
    MAX_POOL_SIZE: '100000',
    POOL_CREATION_FEE_SATS: '0',
  };
  const site = await start(env);
  const db = new pg.Client(env.DATABASE_URL);
  await db.connect();
  const rows = async (text, ...values) => (await db.query(text, values)).rows;
  const [admin, ...players] = await rows(PLAYERS, playerCount);

  /** A Pick 'Em pool of 16 games a week. */
  async function createPool(weeks, terms) {
    const games = Array.from({ length: weeks * 16 }, (_, index) => {
      const week = Math.floor(index / 16) + 1;
      const gameTime = new Date(Date.now() + 7 * week * DAY + index * 1000).toISOString();
      const teams = { homeTeam: `Home ${index % 16}`, awayTeam: `Away ${index % 16}` };
      return { gameId: `g${index}`, week, gameTime, pickDeadline: gameTime, ...teams };
    });
    const form = { name: 'Sunday', maxParticipants: 100_000, games, ...terms };
    const { pool } = await requestJson(site, 'POST', '/api/pools', admin, form);
    const path = `/api/pools/${pool.id}`;
    return { ...pool, path, games: (await requestJson(site, 'GET', `${path}/games`, admin)).games };
  }

  /** A pool, by default of 18 weeks, with so many seated. It is sponsored, so the ledger balances. */
  async function crowdedPool({ entrants = players, weeks = 18, ...terms } = {}) {
    const pool = await createPool(weeks, {
      entryFee: 0,
      sponsoredPool: true,
      sponsoredPrizeAmount: 1_000_000,
      ...terms,
    });
    const seats = await rows(
      `insert into pool_participants (pool_id, user_id, joined_at, paid_sats)
      select $1, unnest($2::uuid[]), now(), 0 returning id`,
      pool.id,
      entrants.map(({ id }) => id),
    );
    await rows(
      `update pools set current_participants = $2, version = version + 1,
        standings_version = standings_version + 1 where id = $1`,
      pool.id,
      seats.length,
    );
    return { ...pool, entryIds: seats.map(({ id }) => id) };
  }

  /** Writes rows in bulk, without checking their foreign keys. */
  async function fill(statement, ...values) {
    await rows('set session_replication_role = replica');
    await rows(statement, ...values);
    await rows('reset session_replication_role');
    await rows('vacuum analyze');
    await rows('checkpoint');
  }

  const fillPicks = (games) =>
    fill(
      `insert into user_picks (participant_id, game_id, pick, submitted_at, updated_at)
      select e.id, g.id, case when random() < 0.5 then 'home' else 'away' end, now(), now()
      from pool_games g join pool_participants e using (pool_id) where g.id = any($1)
      order by g.week, e.id on conflict do nothing`,
      games.map(({ id }) => id),
    );

  async function stop() {
    await Promise.all([site.stop(), db.end()]);
    await runSql(postgres.url, `drop database ${name} with (force)`);
  }
  return { env, site, rows, admin, players, createPool, crowdedPool, fill, fillPicks, stop };
}
