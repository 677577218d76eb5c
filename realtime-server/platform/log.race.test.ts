import { expect, it, onTestFinished } from 'vitest';
import { decodeLnurl } from '#domain/money/lnurl.ts';
import { Client } from '#testing/client.ts';
import { TestClock } from '#testing/clock.ts';
import { CALLBACK, newWallet } from '#testing/login-wallet.ts';
import { poolForm } from '#testing/pools.ts';
import { runSql } from '#testing/postgres.ts';
import { runCommand } from '#testing/process.ts';
import { ADMIN_PASSWORD, PASSWORD } from '#testing/site.ts';
import { newStore } from '#testing/stores.ts';
import { describeError } from './log.ts';
import { hashToken } from './tokens.ts';

it('logs a whole journey at debug, failures included, with none of its secrets', async () => {
  const store = await newStore();
  const secrets = { ADMIN_PASSWORD, METRICS_TOKEN: 'a-token-for-the-operator' };
  const DATABASE_URL = store.DATABASE_URL.replace('@', ':a-database-password@');
  const server = runCommand({ ...secrets, DATABASE_URL, LOG_LEVEL: 'debug' });
  onTestFinished(() => server.stop());
  const { url } = await server.ready();
  const visitor = new Client(url);

  const player = await new Client(url).signIn('register', 'player', PASSWORD);
  await visitor.send('POST', '/api/auth/login/username', `{"password":"${PASSWORD}"`);
  const { codes } = await player.post('/api/auth/recovery-codes', { password: PASSWORD });
  const form = poolForm(new TestClock(Date.now()), { visibility: 'private' });
  const { pool } = await player.post('/api/pools', form);
  const { invite } = await player.get(`/api/pools/${pool.id}/invite`);
  const calendar = new URL((await player.post('/api/reminders/calendar')).calendarUrl).pathname;
  const deposit = await player.post('/api/payments/lightning', { type: 'deposit', amount: 5000 });
  await player.pay(deposit);
  const link = new URL(decodeLnurl((await player.post('/api/withdrawals/link')).lnurl));
  const { invoice } = await visitor.post('/api/practice/invoice', { amount: 100 });
  const { k1 } = await visitor.post('/api/auth/lightning/init');
  const signed = newWallet().sign(k1);
  await (await visitor.socket()).subscribe(`login:${k1}`);

  async function followLinks() {
    for (const path of [
      `/invite/${invite.code}`,
      `/api/invites/${invite.code}`,
      `/api/invites/${invite.code}/mistyped`,
      calendar,
      link.pathname + link.search,
      `/api/lnurl/withdraw/callback${link.search}&pr=${invoice}`,
      `${CALLBACK}?${new URLSearchParams(signed)}`,
    ]) {
      await visitor.send('GET', path);
    }
  }
  await followLinks();
  await visitor.send('GET', '/metrics', undefined, {
    authorization: `Bearer ${secrets.METRICS_TOKEN}`,
  });

  // Again on a broken database, whose errors quote their statements and rows.
  await runSql(
    store.DATABASE_URL,
    `alter table calendar_feeds rename to gone_1; alter table pools rename invite_code to gone_2;
    alter table withdraw_links rename to gone_3; alter table lightning_auth_requests rename to gone_4;
    alter table users add constraint broken check (false) not valid`,
  );
  await followLinks();
  const newcomer = { username: 'newcomer', password: PASSWORD, email: 'ada@example.com' };
  await visitor.send('POST', '/api/auth/register/username', newcomer);

  const { stdout, stderr } = await server.stop();
  const [token] = player.cookies.values();
  for (const secret of [
    ...Object.values(secrets),
    ...codes,
    ...Object.values(signed),
    'a-database-password',
    PASSWORD,
    '$argon2',
    newcomer.email,
    token,
    hashToken(token),
    invite.code,
    calendar.split('/')[3],
    deposit.invoice,
    invoice,
    link.searchParams.get('k1'),
  ]) {
    expect(stdout).not.toContain(secret);
  }
  expect(stderr).toBe('');

  const afterBanner = stdout
    .split('\n')
    .filter((line) => !/^(Stackwins is|Practice mode|$)/.test(line));
  const lines = afterBanner.map((line) => JSON.parse(line));
  const about = (route) => lines.filter((line) => line.route === route);
  expect(about('/api/calendars/:secret/deadlines.ics')).toMatchObject([
    { level: 20, method: 'GET', status: 200, address: '127.0.0.1', ms: expect.any(Number) },
    { level: 50, err: { message: 'relation "calendar_feeds" does not exist' } },
    { level: 30, status: 500, code: 'internal_error' },
  ]);
  expect(about('/api/auth/login/username')).toMatchObject([{ level: 30, status: 400 }]);
  expect(about('/api/auth/register/username')[1].err.message).toContain('"broken"');
});

it.each([
  [`select * from t where a = 'x - secret - y' - Connection terminated`, 'Connection terminated'],
  [
    `update t set a = $1 - invalid input syntax for type uuid: "secret"`,
    'invalid input syntax for type uuid',
  ],
  [`No route for lnbc10u1${'q'.repeat(60)} today`, 'No route for [invoice] today'],
])('keeps only the reason of: %s', (message, reason) => {
  expect(describeError(new Error(message)).message).toBe(reason);
});
