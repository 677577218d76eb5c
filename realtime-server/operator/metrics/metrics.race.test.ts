import { expect, it } from 'vitest';
import { DAY } from '#domain/time/display.ts';
import { openPool } from '#testing/pools.ts';
import { runSql } from '#testing/postgres.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { startSite } from '#testing/site.ts';

const METRICS_TOKEN = 'a-token-for-the-operator';
const site = siteForFile({ settings: { METRICS_TOKEN, LOG_LEVEL: 'silent' } });

const ask = ({ url }, headers) => fetch(`${url}/metrics`, { headers });
const asOperator = { authorization: `Bearer ${METRICS_TOKEN}` };

async function scrape() {
  const text = await (await ask(site, asOperator)).text();
  const samples = [...text.matchAll(/^stackwins_(.+) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}

async function withoutTable(table, work) {
  await runSql(site.store.DATABASE_URL, `alter table ${table} rename to hidden`);
  await work().finally(() =>
    runSql(site.store.DATABASE_URL, `alter table hidden rename to ${table}`),
  );
}

it('answers the token alone, and nobody while there is none', async () => {
  const wrong = ['Bearer ', `Bearer ${METRICS_TOKEN}x`, METRICS_TOKEN];
  for (const headers of [
    { cookie: site.admin.cookie },
    ...wrong.map((authorization) => ({ authorization })),
  ]) {
    expect((await ask(site, headers)).status).toBe(401);
  }
  expect((await ask(site, asOperator)).headers.get('content-type')).toMatch(/^text\/plain/);

  const without = await startSite({ store: site.store });
  expect((await ask(without, asOperator)).status).toBe(404);
  await without.stop();
});

it('counts requests by pattern, sockets, and money on its way', async () => {
  const player = await site.register();
  const { socket } = await player.socket();
  await player.post('/api/payments/lightning', { type: 'deposit', amount: 10 });
  for (const path of ['/api/invites/first', '/api/invites/second?a=b', '/api/made-up']) {
    await player.send('GET', path);
  }
  await site.admin.put('/api/admin/withdrawals/paused', { paused: true });
  await runSql(
    site.store.DATABASE_URL,
    `insert into withdrawals (user_id, account, invoice, payment_hash, expires_at, amount, fee_cap,
      status, node_key, created_at)
    values ('${player.id}', '', '', '', now(), 0, 0, 'pending', '', '${site.clock.in(-90_000)}')`,
  );

  expect(await scrape()).toMatchObject({
    'request_seconds_count{method="GET",route="/api/invites/:code",status="404"}': 2,
    'request_seconds_count{method="GET",route="/api/*",status="404"}': 1,
    'request_seconds_count{method="POST",route="/api/payments/lightning",status="200"}': 1,
    sockets: 1,
    pending_payments: 1,
    pending_withdrawals: 1,
    oldest_pending_withdrawal_seconds: 90,
    withdrawals_paused: 1,
    database_up: 1,
  });
  socket.close();
});

it('counts sweeps that fail, and leaves out what the database cannot say', async () => {
  const failures = 'sweep_failures_total{sweep="fixtures"}';
  expect((await scrape())[failures]).toBe(0);
  await withoutTable('fixture_news', async () => {
    await site.runSweep('fixtures');
    const metrics = await scrape();
    expect(metrics[failures]).toBeGreaterThan(0);
    expect(metrics.database_up).toBe(0);
    expect(metrics).not.toHaveProperty('pending_payments');
  });
});

it('shows a pool that is stuck, in its queue and as a failure', async () => {
  await openPool(site, { entrants: 1 });
  await withoutTable('pool_games', async () => {
    await site.goTo(site.clock.in(DAY));
    const metrics = await scrape();
    expect(metrics['queue_depth{queue="pools"}']).toBe(1);
    expect(metrics.sweep_row_failures_total).toBeGreaterThan(0);
  });
  await site.sweep();
  expect((await scrape())['queue_depth{queue="pools"}']).toBe(0);
});
