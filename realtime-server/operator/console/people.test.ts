import { openPool } from '#testing/pools.ts';
import { ADDRESS, withdrawing } from '#testing/withdrawing.ts';
import { expect, it, onTestFinished } from 'vitest';
import { openWeekly, picksOf } from '#testing/weekly.ts';
import { ADMIN_PASSWORD, PASSWORD } from '#testing/site.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();
const { funded, withdraw } = withdrawing(site);
const about = ({ id }, what = '') => `/api/admin/users/${id}${what}`;
const adjust = (player, amount, reason = 'A correction') =>
  site.admin.send('POST', about(player, '/adjustments'), { amount, reason });
const suspend = (player, suspended = true) =>
  site.admin.send('PUT', about(player, '/suspended'), { suspended, reason: 'Spam' });
const lastLine = async () => (await site.admin.get('/api/admin/log')).lines[0];

it('finds people by part of a name or an address, and reads wildcards as text', async () => {
  const [exact, longer] = [await site.register('Ada'), await site.register('Adam_100%')];
  await exact.deposit(300);
  await longer.put('/api/auth/email', { email: 'second@example.test' });
  const found = async (search) =>
    (await site.admin.get(`/api/admin/users?${new URLSearchParams({ search })}`)).users.map(
      ({ username, balance }) => [username, balance],
    );
  expect(await found('aDA')).toEqual([
    ['Ada', 300],
    ['Adam_100%', 0],
  ]);
  expect([await found('%'), await found('SECOND@')]).toEqual(Array(2).fill([['Adam_100%', 0]]));
});

it("adjusts a balance only against the operator's account, with a reason that the player sees", async () => {
  const player = await funded(500);
  const { fees, received } = await site.admin.get('/api/admin/ledger');
  expect((await adjust(player, -200, 'Paid <twice>')).body.user.balance).toBe(300);
  expect(await site.admin.get('/api/admin/ledger')).toMatchObject({
    fees: fees + 200,
    received,
    balanced: true,
  });
  expect((await player.get('/api/wallet')).entries[0]).toMatchObject({
    kind: 'adjustment',
    amount: -200,
    note: 'Paid <twice>',
  });
  expect((await player.notifications())[0].message).toBe(
    'The operator took 200 sats from your balance: Paid <twice>',
  );
  expect(await lastLine()).toMatchObject({
    actor: 'admin',
    userId: player.id,
    message: `Took 200 sats from the balance of ${player.username}: Paid <twice>`,
  });

  const refused = [
    await adjust(player, -301),
    await adjust(player, fees + 201),
    await adjust(player, 0),
    await adjust(player, 1, ' '),
  ];
  expect(refused.map(({ status }) => status)).toEqual([402, 402, 400, 400]);
  await adjust(player, 50);
  expect(
    (await site.admin.get(about(player, '/statement'))).entries.map(
      ({ balanceAfter }) => balanceAfter,
    ),
  ).toEqual([350, 300, 500]);
});

it('suspends at once, and leaves a player their picks, their prize and their way out', async () => {
  const {
    pool,
    path,
    players: [player],
    save,
    play,
  } = await openWeekly(site, { weeks: 1 });
  await save(player, picksOf(1, 'HH'));
  const other = await openPool(site);
  const invoice = await player.invoice(other.pool);
  await suspend(player);

  const refusals = [
    await player.send('PUT', `${path}/sheet`, { picks: picksOf(1, 'AA') }),
    await player.send('POST', `${path}/chat`, { text: 'Hello' }),
    await player.send('POST', '/api/payments/lightning', { type: 'deposit', amount: 5 }),
  ];
  expect(refusals.map(({ body }) => body.message)).toEqual(
    Array(3).fill('Your account is suspended: "Spam"'),
  );
  await player.pay(invoice);
  expect(await player.get(`/api/payments/${invoice.paymentHash}/status`)).toMatchObject({
    status: 'credited',
    reason: 'Your account is suspended',
  });

  await play(1, []);
  expect((await player.get(`${path}/leaderboard`)).me).toMatchObject({ rank: 1, score: 2 });
  expect((await site.admin.get(about(player, '/pools'))).pools.map(({ id }) => id)).toEqual([
    pool.id,
  ]);
  const again = await site.visitor().signIn('login', player.username, PASSWORD);
  expect((await withdraw(again, { lightningAddress: ADDRESS, amount: 2000 })).status).toBe('paid');
  await suspend(player, false);
  await player.deposit(5);
});

it('keeps the role and a suspension apart, and keeps the last administrator', async () => {
  const player = await site.register();
  const setRole = (who, isAdmin) => site.admin.send('PUT', about(who, '/role'), { isAdmin });
  expect((await setRole(site.admin, false)).body.code).toBe('last_admin');
  await setRole(player, true);
  const live = await player.socket();
  expect((await live.subscribe('admin:needs')).success).toBe(true);
  expect((await suspend(player)).body.code).toBe('is_admin');
  await setRole(player, false);
  await live.receives('stream:closed');
  live.socket.close();
  await suspend(player);
  expect((await setRole(player, true)).body.code).toBe('suspended');
});

it("resets a password, but not the administrator's own, and logs no secret", async () => {
  const player = await site.register();
  const { password } = await site.admin.post(about(player, '/password-reset'));
  expect((await player.send('GET', '/api/auth/me')).status).toBe(401);
  await site.visitor().signIn('login', player.username, password);
  expect(await lastLine()).toMatchObject({
    message: `Reset the password of ${player.username}`,
    details: null,
  });
  expect((await site.admin.send('POST', about(site.admin, '/password-reset'))).body.code).toBe(
    'own_account',
  );
});

it('asks an administrator who protects their balance before a stolen session can use the console', async () => {
  const player = await funded(10);
  const protect = (enabled) =>
    site.admin.put('/api/wallet/protection', { enabled, password: ADMIN_PASSWORD });
  await protect(true);
  onTestFinished(() => protect(false));
  const tries = [
    await adjust(player, -1),
    await site.admin.send('PUT', about(player, '/role'), { isAdmin: true }),
    await site.admin.send('POST', about(player, '/password-reset')),
  ];
  expect(tries.map(({ body }) => body.code)).toEqual(Array(3).fill('proof_required'));
  await site.admin.post(about(player, '/adjustments'), {
    amount: -1,
    reason: 'Proven',
    password: ADMIN_PASSWORD,
  });
  expect(await player.balance()).toBe(9);
});

it('lists a pool whose creator is suspended', async () => {
  const { pool, creator } = await openPool(site);
  await suspend(creator);
  expect((await site.admin.get('/api/admin/needs')).needs).toContainEqual(
    expect.objectContaining({ kind: 'stranded', poolId: pool.id }),
  );
});
