import { parsePaymentRequest } from 'invoices';
import { describe, expect, it } from 'vitest';
import { MINUTE } from '#domain/time/display.ts';
import { openPool } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { sql } from '#server/platform/database/sql.ts';

const site = siteForFile();
const statusOf = (payer, { paymentHash }) => payer.get(`/api/payments/${paymentHash}/status`);
const tryToPay = ({ invoice }) => site.visitor().send('POST', '/api/practice/pay', { invoice });

/** Pays at the node, which then fails to say so. */
const payUnnoticed = ({ paymentHash }, extraSats = 0) =>
  site.parts.db.writer().rows(sql`
    update practice_invoices set status = 'paid', sats = sats + ${extraSats}
    where payment_hash = ${paymentHash}`);

describe('an entry invoice', () => {
  it('is a signed regtest invoice for the fee, and holds no seat', async () => {
    const { pool, current } = await openPool(site);
    const payer = await site.register();
    const request = { userId: payer.id, poolId: pool.id, amount: 1000, type: 'entry_fee' };
    const payment = await payer.post('/api/payments/lightning', request);

    const decoded = parsePaymentRequest({ request: payment.invoice });
    expect(decoded).toMatchObject({
      id: payment.paymentHash,
      tokens: 1000,
      network: 'regtest',
      description: expect.stringMatching(/^Stackwins entry: Sunday Sats · account player-/),
      expires_at: payment.expiresAt,
    });
    const other = parsePaymentRequest({ request: (await payer.invoice(pool)).invoice });
    expect(other.destination).toBe(decoded.destination);
    expect((await statusOf(payer, payment)).status).toBe('pending');
    expect((await current()).currentParticipants).toBe(0);
  });

  it("seats the payer on the node's wake-up alone, and tells them", async () => {
    const { pool, current } = await openPool(site);
    const payer = await site.register();
    const socket = await payer.socket();
    await socket.subscribe(`user:${payer.id}`);
    const { invoice, paymentHash } = await payer.invoice(pool);

    await site.parts.node.practiceWallet.pay(` LIGHTNING:${invoice.toUpperCase()} `);

    expect((await socket.receives('payment:settled')).data).toMatchObject({
      paymentHash,
      status: 'completed',
    });
    expect(await current()).toMatchObject({ currentParticipants: 1, prizePool: 1000 });
    expect(await payer.balance()).toBe(0);
    expect(await payer.notifications()).toMatchObject([{ type: 'payment_received' }]);
  });

  it('is settled by the sweep when the wake-up is lost, and any excess is kept for the payer', async () => {
    const { pool, current } = await openPool(site);
    const payer = await site.register();
    await payUnnoticed(await payer.invoice(pool), 21);
    expect((await current()).currentParticipants).toBe(0);

    await site.goTo(site.clock.in(MINUTE));

    expect(await current()).toMatchObject({ currentParticipants: 1, prizePool: 1000 });
    expect(await payer.balance()).toBe(21);
    expect((await payer.notifications())[0].message).toContain('extra 21 sats');
  });

  it('can be paid once', async () => {
    const { pool } = await openPool(site);
    const payment = await (await site.register()).invoice(pool);
    expect((await tryToPay(payment)).status).toBe(200);
    expect(await tryToPay(payment)).toMatchObject({ status: 409, body: { code: 'invoice_paid' } });
  });

  it('expires', async () => {
    const { pool } = await openPool(site);
    const payer = await site.register();
    const payment = await payer.invoice(pool);
    await site.goTo(payment.expiresAt);
    expect(await statusOf(payer, payment)).toMatchObject({ status: 'expired', reason: null });
    expect((await tryToPay(payment)).status).toBe(409);
  });

  it('is cancelled when the pool fills', async () => {
    const { pool } = await openPool(site, { maxParticipants: 2, entrants: 1 });
    const [slow, quick] = await site.players(2);
    const payment = await slow.invoice(pool);
    await quick.enter(pool);
    await site.sweep();
    expect((await tryToPay(payment)).status).toBe(409);
    expect(await statusOf(slow, payment)).toMatchObject({
      status: 'expired',
      reason: 'The pool filled up',
    });
  });

  it('is cancelled when joining closes', async () => {
    const { pool } = await openPool(site, { entryDeadline: site.clock.in(5 * MINUTE) });
    const payer = await site.register();
    const payment = await payer.invoice(pool);
    await site.goTo(pool.entryDeadline);
    expect((await tryToPay(payment)).status).toBe(409);
    expect((await statusOf(payer, payment)).reason).toMatch(/deadline/);
  });

  it('is refused for a wrong amount, and its status is private', async () => {
    const { pool, creator } = await openPool(site);
    const payer = await site.register();
    const cheap = await payer.send('POST', '/api/payments/lightning', {
      poolId: pool.id,
      amount: 1,
    });
    expect(cheap.body.fields).toEqual({
      amount: 'The amount must be the price, which is 1,000 sats',
    });
    const { paymentHash } = await payer.invoice(pool);
    expect((await creator.send('GET', `/api/payments/${paymentHash}/status`)).status).toBe(403);
  });
});

describe('a payment that can no longer buy a seat', () => {
  it('goes to the balance when the pool filled first', async () => {
    const { pool, current } = await openPool(site, { maxParticipants: 2, entrants: 1 });
    const [late, quick] = await site.players(2);
    const payment = await late.invoice(pool);
    await payUnnoticed(payment);
    await quick.enter(pool);

    expect(await statusOf(late, payment)).toMatchObject({
      status: 'credited',
      reason: 'This pool is full',
    });
    expect(await late.balance()).toBe(1000);
    expect((await late.notifications())[0].message).toContain('went to your balance');
    expect((await current()).prizePool).toBe(2000);
  });

  it('goes to the balance when its payer is already seated', async () => {
    const { pool, current } = await openPool(site);
    const payer = await site.register();
    for (const payment of [await payer.invoice(pool), await payer.invoice(pool)])
      await payer.pay(payment);
    expect(await payer.balance()).toBe(1000);
    expect(await current()).toMatchObject({ currentParticipants: 1, prizePool: 1000 });
  });
});

it('joins from the balance, once, and not without one', async () => {
  const { path } = await openPool(site);
  const player = await site.register();
  await player.deposit(999);
  expect((await player.send('POST', `${path}/join`)).status).toBe(402);

  await player.deposit(1501);
  const { participant } = await player.post(`${path}/join`, { userId: player.id });
  expect((await player.post(`${path}/join`)).participant).toEqual(participant);
  expect(await player.balance()).toBe(1500);
});
