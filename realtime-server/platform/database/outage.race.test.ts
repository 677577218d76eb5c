import { expect, it } from 'vitest';
import { runSql } from '#testing/postgres.ts';
import { eventually } from '#testing/socket.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile({ settings: { LOG_LEVEL: 'silent' } });

it('says so to requests and listeners while the database is unreachable, and then recovers', async () => {
  const name = new URL(site.store.DATABASE_URL).pathname.slice(1);
  const run = (statement) => runSql(process.env.TEST_POSTGRES, statement);
  const statusOf = async (path) => (await site.visitor().send('GET', path)).status;
  const socket = await site.admin.socket();
  const streams = ['lobby', `user:${site.admin.id}`];
  await Promise.all(streams.map(socket.subscribe));

  await run(`alter database ${name} allow_connections false`);
  await run(
    `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`,
  );
  expect([await statusOf('/api/health'), await statusOf('/api/pools')]).toEqual([503, 503]);
  const reset = (wanted) =>
    socket.events.some(({ event, stream }) => event === 'stream:reset' && stream === wanted);
  await eventually(() => streams.every(reset));
  expect((await socket.subscribe('lobby')).code).toBe('database_unavailable');

  await run(`alter database ${name} allow_connections true`);
  await eventually(async () => (await statusOf('/api/health')) === 200);
  expect((await site.register()).id).toBeDefined();
});
