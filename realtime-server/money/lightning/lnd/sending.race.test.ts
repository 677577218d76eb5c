import { beforeAll, describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '#domain/time/display.ts';
import { lndSiteForFile } from '#testing/lnd/site-for-file.ts';
import { eventually } from '#testing/socket.ts';
import { SEND_CLAIM_MS } from '#server/money/withdrawals/send.ts';

const site = lndSiteForFile();
let player;
beforeAll(async () => {
  player = await site.register();
  await site.deposit(player, 1_000_000);
});

const wait = (milliseconds) => site.goTo(site.clock.in(milliseconds));

/** Withdraws 10,000 sats, whose fee cap is 100, and waits for the first send to end. */
async function withdraw(behaviour) {
  const before = await player.balance();
  const payable = site.lnd.payments.payable(10_000, { feeMsat: 7000, ...behaviour });
  const { id } = (await player.post('/api/withdrawals', { invoice: payable.invoice })).withdrawal;
  await site.sweep();
  await eventually(() => payable.requests.length > 0, 'the send');
  return {
    id,
    payable,
    check: () => site.admin.send('POST', `/api/admin/withdrawals/${id}/check`),
    state: async () => ({
      ...(await player.get(`/api/withdrawals/${id}`)).withdrawal,
      debited: before - (await player.balance()),
      sends: payable.requests.length,
      timesPaid: payable.timesPaid,
    }),
  };
}

const RESERVED = { status: 'pending', debited: 10_100 };
const PAID = { status: 'paid', fee: 7, debited: 10_007, timesPaid: 1 };
const REFUNDED = { status: 'failed', fee: 0, debited: 0, timesPaid: 0 };

describe('the routing fee', () => {
  it('is capped at the node, so a route with a huge fee is not taken', async () => {
    const { payable, state } = await withdraw({ feeMsat: 500_000_000 });
    expect(payable.requests).toMatchObject([{ fee_limit_msat: '100000', max_parts: 8 }]);
    expect(await state()).toMatchObject({ ...REFUNDED, reason: expect.stringMatching(/limit/) });
  });

  it('is reserved whole, and charged as the node paid it, rounded up', async () => {
    const { payable, state } = await withdraw({ feeMsat: 98_001, fault: 'drop', held: true });
    expect(await state()).toMatchObject(RESERVED);
    payable.resolve();
    await wait(MINUTE);
    expect(await state()).toMatchObject({ status: 'paid', fee: 99, debited: 10_099 });
  });

  it('is capped at nothing, not left unlimited, when the whole balance goes', async () => {
    const leaver = await site.register();
    await site.deposit(leaver, 500);
    const payable = site.lnd.payments.payable(500, { feeMsat: 1 });
    await leaver.post('/api/withdrawals', { invoice: payable.invoice });
    await site.sweep();
    expect(payable.requests).toMatchObject([{ fee_limit_msat: '0', fee_limit_sat: '0' }]);
    expect([payable.timesPaid, await leaver.balance()]).toEqual([0, 500]);
  });
});

it.each([
  ['INCORRECT_PAYMENT_DETAILS', /recipient rejected/],
  ['INSUFFICIENT_BALANCE', /cannot send that much/],
  ['TIMEOUT', /in time/],
  ['CANCELED', /canceled/],
  ['ERROR', /ended in an error/],
  ['NO_ROUTE', /No route/],
])('refunds on %s, with one reason whether it is heard or looked up', async (fails, pattern) => {
  const refunded = { ...REFUNDED, sends: 1, reason: expect.stringMatching(pattern) };
  expect(await (await withdraw({ fails })).state()).toMatchObject(refunded);

  const unheard = await withdraw({ fails, fault: 'drop' });
  expect(await unheard.state()).toMatchObject(RESERVED);
  await wait(MINUTE);
  expect(await unheard.state()).toMatchObject(refunded);
});

describe('an unknown outcome', () => {
  it.each(['drop', 'end', 'hang', 'garble'])('stays reserved after a send: %s', async (fault) => {
    site.timeouts.payMs = 100;
    const { state } = await withdraw({ fault });
    expect(await state()).toMatchObject({ ...RESERVED, timesPaid: 1 });
    await wait(SEND_CLAIM_MS);
    expect(await state()).toMatchObject({ ...PAID, sends: 1 });
  });

  it('does not arise from a connection that drops after the result', async () => {
    const { state } = await withdraw({ fault: 'dropAfterResult' });
    expect(await state()).toMatchObject({ ...PAID, sends: 1 });
  });

  it.each(['error', 'end', 'hang'])('outlasts its invoice if look-ups %s', async (fault) => {
    const { state, check } = await withdraw({ fault: 'drop' });
    const { callMs } = site.timeouts;
    site.lnd.faults.TrackPaymentV2 = fault;
    site.timeouts.callMs = 100;
    await wait(DAY);
    expect((await check()).body).toMatchObject({
      code: 'lightning_unavailable',
      message: expect.stringMatching(/not known whether this was paid/),
    });
    expect(await state()).toMatchObject({ ...RESERVED, sends: 1 });

    site.lnd.recover();
    site.timeouts.callMs = callMs;
    await wait(10 * MINUTE);
    expect(await state()).toMatchObject({ ...PAID, sends: 1 });
  });

  it('is not settled by another node at the same address', async () => {
    const { state, check } = await withdraw({ fault: 'drop' });
    const bringBack = site.lnd.becomeAnotherNode();
    try {
      await wait(DAY);
      expect((await check()).status).toBe(503);
      expect(await state()).toMatchObject(RESERVED);
      expect((await site.admin.get('/api/admin/ledger')).nodeBalance).toBeNull();
    } finally {
      bringBack();
    }
    await check();
    expect(await state()).toMatchObject(PAID);
  });
});

it('keeps "paid" final, whatever the node says later', async () => {
  const { payable, state, check } = await withdraw();
  payable.resolve('NO_ROUTE');
  await wait(DAY);
  await check();
  expect(await state()).toMatchObject({ ...PAID, sends: 1 });
});

it.each([
  ['arrives', undefined, PAID],
  ['fails', 'TIMEOUT', REFUNDED],
])('lets the administrator only ask about one stuck for days, which %s', async (_, fail, end) => {
  const { id, payable, state, check } = await withdraw({ held: true, fault: 'drop' });
  const listed = async () =>
    (await site.admin.get('/api/admin/withdrawals')).withdrawals.filter((row) => row.id === id);
  expect(await listed()).toMatchObject([{ stuck: false }]);

  await wait(3 * DAY);
  expect(await listed()).toMatchObject([{ stuck: true, username: player.username }]);
  expect((await check()).body.withdrawal.status).toBe('pending');
  expect(await state()).toMatchObject({ ...RESERVED, sends: 1 });

  payable.resolve(fail);
  await Promise.all([check(), check(), check()]);
  expect(await state()).toMatchObject({ ...end, sends: 1 });
  expect(await listed()).toEqual([]);
});

describe('a send that never reached the node', () => {
  it('goes again after a restart, once, when the first claim has lapsed', async () => {
    const { state, check } = await withdraw({ fault: 'lost' });
    await site.restart([player]);
    await wait(SEND_CLAIM_MS - 1);
    await check();
    expect(await state()).toMatchObject({ ...RESERVED, sends: 1, timesPaid: 0 });

    site.clock.set(site.clock.in(1));
    await Promise.all([check(), check(), check(), wait(MINUTE)]);
    expect(await state()).toMatchObject({ ...PAID, sends: 2 });
  });

  it('is refunded only when both its invoice and its claim have run out', async () => {
    const { state } = await withdraw({ fault: 'lost', lifetime: MINUTE });
    await wait(2 * MINUTE);
    expect(await state()).toMatchObject(RESERVED);
    await wait(MINUTE);
    const reason = expect.stringMatching(/expired/);
    expect(await state()).toMatchObject({ ...REFUNDED, sends: 1, reason });
  });
});

it('refunds an invoice that the node refuses once its claim lapses, not when it expires', async () => {
  const refuses = 'cltv limit 2016 should be greater than 32770';
  const { state } = await withdraw({ refuses, lifetime: 365 * DAY });
  await wait(SEND_CLAIM_MS - 1);
  expect(await state()).toMatchObject({ ...RESERVED, reason: null });
  await wait(MINUTE);
  expect(await state()).toMatchObject({
    ...REFUNDED,
    sends: 1,
    reason: expect.stringMatching(/refused/),
  });
});

it('sends again what the node turned away only because it was not ready', async () => {
  const { payable, state } = await withdraw({
    refuses: 'the RPC server is in the process of starting up',
  });
  payable.refuses = undefined;
  await wait(SEND_CLAIM_MS);
  expect(await state()).toMatchObject({ ...PAID, sends: 2 });
});

it('refuses an invoice that the node has paid for another application', async () => {
  const payable = site.lnd.payments.payable(1000);
  payable.resolve();
  const before = await player.balance();
  const { body } = await player.send('POST', '/api/withdrawals', { invoice: payable.invoice });
  expect([body.code, await player.balance()]).toEqual(['invoice_used', before]);
});

it('pauses withdrawals if the node pays one that it had called failed', async () => {
  const payable = site.lnd.payments.payable(1000, { held: true });
  const { id } = (await player.post('/api/withdrawals', { invoice: payable.invoice })).withdrawal;
  await eventually(() => payable.status);
  // Only the look-up hears of the failure. The sender is still listening.
  Object.assign(payable, { status: 'FAILED', failure: 'NO_ROUTE' });
  await site.admin.post(`/api/admin/withdrawals/${id}/check`);
  payable.resolve();
  await site.sweep();

  const { paused } = await site.admin.get('/api/admin/ledger');
  const [unbooked] = (await site.admin.get('/api/admin/unbooked')).payments;
  await site.admin.post(`/api/admin/unbooked/${unbooked.id}`, {
    to: 'player',
    playerId: player.id,
  });
  await site.admin.put('/api/admin/withdrawals/paused', { paused: false });
  expect(paused).toContain(id);
});

it.each([
  ['in flight', {}],
  ['between two attempts', { betweenAttempts: true }],
  ['only begun', { status: 'INITIATED', betweenAttempts: true }],
])(
  'neither refunds nor resends a payment that the node had %s and then forgot',
  async (_, stage) => {
    const { id, payable, state, check } = await withdraw({ held: true, fault: 'drop' });
    Object.assign(payable, stage);
    expect((await check()).body.withdrawal.status).toBe('pending');
    payable.resolve();
    payable.status = undefined;
    await wait(DAY);
    expect(await state()).toMatchObject({ ...RESERVED, sends: 1 });
    expect((await site.admin.get('/api/admin/ledger')).paused).toContain(id);

    await site.admin.put('/api/admin/withdrawals/paused', { paused: false });
    await wait(DAY);
    expect((await site.admin.get('/api/admin/ledger')).paused).toBeNull();
    const { withdrawals } = await site.admin.get('/api/admin/withdrawals');
    expect(withdrawals.find((row) => row.id === id).note).toMatch(/no record/);
  },
);

it("shows the operator the node's error for a send that it did not take", async () => {
  const { id } = await withdraw({ fault: 'lost' });
  const { withdrawals } = await site.admin.get('/api/admin/withdrawals');
  expect(withdrawals.find((row) => row.id === id).note).toMatch(/Connection dropped/);
});
