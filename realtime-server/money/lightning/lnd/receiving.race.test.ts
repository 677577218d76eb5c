import { beforeAll, describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '#domain/time/display.ts';
import { lndSiteForFile } from '#testing/lnd/site-for-file.ts';
import { poolForm, winners } from '#testing/pools.ts';
import { eventually } from '#testing/socket.ts';

const site = lndSiteForFile();
let creator;
let player;
beforeAll(async () => {
  [creator, player] = await site.players(2);
});

const depositInvoice = (amount) =>
  player.post('/api/payments/lightning', { type: 'deposit', amount });
const statusOf = async ({ paymentHash }, payer = player) =>
  (await payer.get(`/api/payments/${paymentHash}/status`)).status;
const current = async ({ id }) => (await creator.get(`/api/pools/${id}`)).pool;
const unfundedPool = (more, owner = creator) =>
  owner.post('/api/pools', poolForm(site.clock, more));

async function fundedPool(owner = creator) {
  const { pool, payment } = await unfundedPool({}, owner);
  await site.pay(owner, payment);
  return pool;
}

describe('a new pool', () => {
  it('is unlisted and closed until its invoice is paid', async () => {
    const sponsored = { sponsoredPool: true, sponsoredPrizeAmount: 5000, entryFee: 0 };
    const { pool, payment } = await unfundedPool(sponsored);
    const listed = async () => (await player.get('/api/pools')).pools.map(({ id }) => id);
    const join = async () => (await player.send('POST', `/api/pools/${pool.id}/join`)).status;
    expect([pool.status, payment.amount]).toEqual(['awaiting_funding', 6000]);
    expect(await listed()).not.toContain(pool.id);
    expect([404, 409]).toContain(await join());

    await site.pay(creator, payment);
    expect(await current(pool)).toMatchObject({ status: 'active', prizePool: 5000 });
    expect(await listed()).toContain(pool.id);
    expect([await join(), await creator.balance()]).toEqual([200, 0]);
  });

  it('can be funded from the balance instead, and a late invoice then loses nothing', async () => {
    const owner = await site.register();
    const { pool, payment } = await owner.post('/api/pools', poolForm(site.clock));
    const fund = () => owner.send('POST', `/api/pools/${pool.id}/fund`, {});
    expect((await fund()).status).toBe(402);

    await site.deposit(owner, 1500);
    site.lnd.invoices.settle(payment, { quietly: true });
    expect((await fund()).body.pool.status).toBe('active');
    expect((await fund()).status).toBe(200);
    expect([await statusOf(payment, owner), await owner.balance()]).toEqual(['credited', 1500]);
  });
});

it('funds a pool from a protected balance only with proof, even while the node is down', async () => {
  const owner = await site.register();
  const { password } = owner;
  await site.deposit(owner, 1500);
  await owner.put('/api/wallet/protection', { enabled: true, password });
  site.lnd.goDown();
  const { pool } = await unfundedPool({}, owner);
  const fund = (proof) => owner.send('POST', `/api/pools/${pool.id}/fund`, proof);
  expect([(await fund({})).body.code, await owner.balance()]).toEqual(['proof_required', 1500]);
  expect([(await fund({ password })).body.pool.status, await owner.balance()]).toEqual([
    'active',
    500,
  ]);
});

it('seats a player once who pays 40 s later, while the server is restarting', async () => {
  const pool = await fundedPool();
  const before = await player.balance();
  const payment = await player.invoice(pool);
  await site.restart([creator, player], () => {
    site.clock.set(site.clock.in(40_000));
    site.lnd.invoices.settle(payment);
  });

  // The tab is closed, so nobody asks for the payment's status.
  await eventually(async () => (await current(pool)).currentParticipants > 0);
  await site.goTo(site.clock.in(HOUR));
  expect(await statusOf(payment)).toBe('completed');
  expect(await current(pool)).toMatchObject({ currentParticipants: 1, prizePool: 1000 });
  expect(await player.balance()).toBe(before);
});

it('credits an overpayment, rounded down, and buys one seat with it', async () => {
  const pool = await fundedPool();
  const before = await player.balance();
  await site.pay(player, await player.invoice(pool), { extraMsat: 250_999 });
  expect(await current(pool)).toMatchObject({ currentParticipants: 1, prizePool: 1000 });
  expect(await player.balance()).toBe(before + 250);
});

it('credits an invoice that was paid just before it could be cancelled', async () => {
  const owner = await site.register();
  const pool = await fundedPool(owner);
  const before = await player.balance();
  const payment = await player.invoice(pool);
  site.lnd.invoices.settle(payment, { quietly: true });
  await owner.post(`/api/pools/${pool.id}/cancel`);
  await site.sweep();
  expect([await player.balance(), await statusOf(payment)]).toEqual([before + 1000, 'credited']);
});

it('closes an invoice that its node has forgotten, but not on the word of another', async () => {
  const payment = await depositInvoice(300);
  const bringBack = site.lnd.becomeAnotherNode();
  const meanwhile = await statusOf(payment).finally(bringBack);
  site.lnd.invoices.forget(payment);
  expect([meanwhile, await statusOf(payment)]).toEqual(['pending', 'expired']);
});

it('asks for route hints, without which a node with private channels cannot be paid', async () => {
  const { paymentHash } = await depositInvoice(300);
  expect(site.lnd.invoices.find(paymentHash).private).toBe(true);
});

it('finds what was paid while its subscription had quietly ended', async () => {
  const before = await player.balance();
  const payment = await depositInvoice(300);
  await site.listening();
  for (const stream of site.lnd.invoices.subscribers) stream.end();
  site.lnd.invoices.settle(payment);
  await eventually(async () => (await player.balance()) !== before);
  expect(await player.balance()).toBe(before + 300);
});

it('starts, takes picks and ranks while the node is down, and then catches up', async () => {
  const pool = await fundedPool();
  const path = `/api/pools/${pool.id}`;
  await site.pay(creator, await creator.invoice(pool));
  await site.deposit(player, 3000);
  const payment = await depositInvoice(300);
  site.lnd.goDown();
  await site.restart([creator, player]);
  site.lnd.invoices.settle(payment);

  await player.post(`${path}/join`);
  await player.put(`${path}/sheet`, winners({ g1: 'home' }));
  const before = await player.balance();
  const refusals = await Promise.all([
    player.send('POST', '/api/payments/lightning', { type: 'deposit', amount: 100 }),
    player.send('POST', '/api/withdrawals', { invoice: site.lnd.payments.payable(100).invoice }),
    creator.send('POST', '/api/pools', poolForm(site.clock)),
  ]);
  expect(refusals.map(({ status, body }) => [status, body.code])).toEqual(
    Array.from({ length: 3 }, () => [503, 'lightning_unavailable']),
  );

  await site.goTo(site.clock.in(DAY));
  await site.admin.post(`${path}/results`, { gameResults: { g1: 'home' } });
  expect((await player.get(`${path}/leaderboard`)).entries).toMatchObject([
    { userId: player.id, score: 1 },
    { score: 0 },
  ]);
  expect((await site.visitor().send('GET', '/api/health')).status).toBe(200);
  expect((await site.admin.get('/api/admin/ledger')).nodeBalance).toBeNull();
  // By our clock it expired long ago.
  expect([await statusOf(payment), await player.balance()]).toEqual(['pending', before]);

  site.lnd.recover();
  await eventually(async () => (await player.balance()) !== before);
  expect(await player.balance()).toBe(before + 300);
});

it('tells the payer, unasked, while an open invoice cannot be confirmed', async () => {
  const live = await player.socket();
  await live.subscribe(`user:${player.id}`);
  const { paymentHash } = await depositInvoice(300);
  const told = (unconfirmed) =>
    live.receives(
      'payment:updated',
      (data) => data.paymentHash === paymentHash && data.unconfirmed === unconfirmed,
    );
  site.lnd.goDown();
  expect((await told(true)).data.status).toBe('pending');
  site.lnd.recover();
  await site.goTo(site.clock.in(MINUTE));
  expect((await told(false)).data.status).toBe('pending');
  live.socket.close();
});

it('puts no preimage in any answer or event', async () => {
  const live = await player.socket();
  const snapshot = await live.subscribe(`user:${player.id}`);
  const payment = await depositInvoice(2000);
  const settled = await site.pay(player, payment);
  const { invoice } = site.lnd.payments.payable(1000);
  const made = await player.post('/api/withdrawals', { invoice });
  await live.receives('withdrawal:updated', ({ status }) => status === 'paid');
  live.socket.close();

  const answers = await Promise.all([
    unfundedPool(),
    player.get(`/api/withdrawals/${made.withdrawal.id}`),
    player.get('/api/wallet'),
    player.notifications(),
    site.admin.post(`/api/admin/withdrawals/${made.withdrawal.id}/check`),
  ]);
  const told = JSON.stringify([snapshot, payment, settled, made, answers, live.events]);
  const secrets = site.lnd.preimages.flatMap((key) => [
    key.toString('hex'),
    key.toString('base64'),
  ]);
  expect(told).toContain(payment.paymentHash);
  expect(secrets.filter((secret) => told.includes(secret))).toEqual([]);
});

it('has no practice wallet', async () => {
  const payment = await depositInvoice(300);
  const paying = await player.send('POST', '/api/practice/pay', { invoice: payment.invoice });
  const invoicing = await player.send('POST', '/api/practice/invoice', { amount: 300 });
  expect([paying.status, invoicing.status, await statusOf(payment)]).toEqual([404, 404, 'pending']);
});
