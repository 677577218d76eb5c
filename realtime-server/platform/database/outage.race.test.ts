import { expect, it } from 'vitest';
import { runSql } from '#testing/postgres.ts';
import { eventually } from '#testing/socket.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile({ settings: { LOG_LEVEL: 'silent' } });

it('says so while a running PostgreSQL refuses connections, and then recovers', async () => {
  const name = new URL(site.store.DATABASE_URL).pathname.slice(1);
  const run = (statement) => runSql(process.env.TEST_POSTGRES, statement);
  const statusOf = async (path) => (await site.visitor().send('GET', path)).status;
  const socket = await site.admin.socket();

  await run(`alter database ${name} allow_connections false`);
  await run(
    `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`,
  );
  expect([await statusOf('/api/health'), await statusOf('/api/pools')]).toEqual([503, 503]);
  expect((await socket.subscribe('lobby')).code).toBe('database_unavailable');

  await run(`alter database ${name} allow_connections true`);
  await eventually(async () => (await statusOf('/api/health')) === 200);
  expect((await site.register()).id).toBeDefined();
});
