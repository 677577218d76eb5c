import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { MINUTE } from '#domain/time/display.ts';
import { lndSiteForFile } from '#testing/lnd/site-for-file.ts';
import { poolForm } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { decodeInvoice } from './read-invoice.ts';

/** Each gives a site, and a wallet outside it. Neither way of paying asks the site to look. */
const BACKENDS = {
  practice() {
    const site = siteForFile();
    return {
      site,
      pay: ({ invoice }) => site.parts.node.payFromWallet(invoice),
      reachable: (sats) => site.parts.node.wallet.invoice(sats),
      unreachable: (sats) => site.parts.node.wallet.invoice(sats, Buffer.alloc(32, 1)),
    };
  },
  lnd() {
    const site = lndSiteForFile();
    return {
      site,
      pay: (payment) => site.listening().then(() => site.lnd.invoices.settle(payment)),
      reachable: (sats) => site.lnd.payments.payable(sats, { feeMsat: sats }).invoice,
      unreachable: (sats) => site.lnd.payments.payable(sats, { fails: 'NO_ROUTE' }).invoice,
    };
  },
};

describe.each(Object.keys(BACKENDS))('the %s backend', (name) => {
  const { site, pay, reachable, unreachable } = BACKENDS[name]();
  let player;
  let live;

  const depositInvoice = (amount) =>
    player.post('/api/payments/lightning', { type: 'deposit', amount });
  const about = (payment) => (data) => data.paymentHash === payment.paymentHash;

  async function settle(payment) {
    await pay(payment);
    return (await live.receives('payment:settled', about(payment))).data;
  }

  async function withdraw(invoice) {
    const { withdrawal } = await player.post('/api/withdrawals', { invoice });
    const ended = ({ id, status }) => id === withdrawal.id && status !== 'pending';
    await live.receives('withdrawal:updated', ended);
    return (await player.get(`/api/withdrawals/${withdrawal.id}`)).withdrawal;
  }

  beforeAll(async () => {
    player = await site.register();
    live = await player.socket();
    await live.subscribe(`user:${player.id}`);
    await settle(await depositInvoice(50_000));
  });
  afterAll(() => live.socket.close());

  it('issues an invoice of its own for the amount, lasting as long as it says', async () => {
    const payment = await depositInvoice(2100);
    expect(payment).toMatchObject({ status: 'pending', expiresAt: site.clock.in(15 * MINUTE) });
    const decoded = decodeInvoice(payment.invoice);
    expect(decoded).toMatchObject({
      paymentHash: payment.paymentHash,
      payee: site.parts.node.publicKey,
      network: 'regtest',
      millisats: 2_100_000n,
    });
    // LND is given a lifetime in whole seconds, measured a moment later.
    expect(Math.round((decoded.expiresAt - site.clock.now()) / MINUTE)).toBe(15);
  });

  it('pushes a settlement with no sweep or status request, and credits it once', async () => {
    const before = await player.balance();
    const payment = await depositInvoice(700);
    expect(await settle(payment)).toMatchObject({ status: 'completed', amount: 700 });

    await site.goTo(site.clock.in(MINUTE));
    await player.get(`/api/payments/${payment.paymentHash}/status`);
    expect(await player.balance()).toBe(before + 700);
  });

  it('cancels the invoices of a cancelled pool at the node', async () => {
    const { pool } = await player.post('/api/pools', poolForm(site.clock));
    const payment = await player.invoice(pool);
    await player.post(`/api/pools/${pool.id}/cancel`);

    const { data } = await live.receives('payment:expired', about(payment));
    expect(data).toMatchObject({ status: 'expired', reason: expect.stringMatching(/cancelled/) });
    await expect(pay(payment)).rejects.toThrow(/cancelled|cannot be paid/);
  });

  it('closes an invoice when it expires, and not before', async () => {
    const payment = await depositInvoice(700);
    await site.goTo(site.clock.in(14 * MINUTE));
    const path = `/api/payments/${payment.paymentHash}/status`;
    expect((await player.get(path)).status).toBe('pending');

    await site.goTo(site.clock.in(MINUTE));
    const { data } = await live.receives('payment:expired', about(payment));
    expect(data).toMatchObject({ status: 'expired', reason: null });
    await expect(pay(payment)).rejects.toThrow(/expired|cannot be paid/);
  });

  it('pays a withdrawal, charging the real fee and returning the rest of the cap', async () => {
    const before = await player.balance();
    const withdrawal = await withdraw(reachable(5000));
    expect(withdrawal).toMatchObject({ status: 'paid', amount: 5000, fee: 5, feeCap: 50 });
    expect(await player.balance()).toBe(before - 5005);
  });

  it('refunds a failed withdrawal in full, and says why', async () => {
    const before = await player.balance();
    const withdrawal = await withdraw(unreachable(5000));
    expect(withdrawal).toMatchObject({ status: 'failed', fee: 0 });
    expect(withdrawal.reason).toMatch(/no route/i);
    expect(await player.balance()).toBe(before);
  });

  it('holds what the ledger says that it does', async () => {
    const before = await site.admin.get('/api/admin/ledger');
    await settle(await depositInvoice(3000));
    await withdraw(reachable(1000));
    await withdraw(unreachable(1000));

    const { nodeBalance, received, owed, fees } = await site.admin.get('/api/admin/ledger');
    expect(nodeBalance).toBe(before.nodeBalance + 3000 - 1001);
    expect([received, owed + fees]).toEqual([nodeBalance, nodeBalance]);
  });
});
