import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { MINUTE } from '#domain/time/display.ts';
import { decodeInvoice } from '#server/money/lightning/read-invoice.ts';
import { randomHash } from './crafted-invoice.ts';
import { poolForm } from './pools.ts';
import { eventually } from './socket.ts';

/**
 * What every Lightning backend must do. Each brings a site and a wallet outside it, whose `pay`
 * does not ask the site to look. Its `reachable` invoices cost a tenth of a percent to pay, one for
 * 0 sats is for any amount, and `wait` lets so many milliseconds pass. `ownSats` are the operator's, and
 * `payee` gives the key that signs the site's invoices.
 */
export function keepsTheContract({
  site,
  pay,
  reachable,
  unreachable,
  wait,
  ownSats = 0,
  payee = () => site.parts.node.publicKey,
}) {
  let player;
  let live;

  const depositInvoice = (amount) =>
    player.post('/api/payments/lightning', { type: 'deposit', amount });
  const about = (payment) => (data) => data.paymentHash === payment.paymentHash;

  async function settle(payment) {
    await pay(payment);
    return (await live.receives('payment:settled', about(payment))).data;
  }

  async function withdraw(invoice, amount) {
    const { withdrawal } = await player.post('/api/withdrawals', { invoice, amount });
    const ended = ({ id, status }) => id === withdrawal.id && status !== 'pending';
    await live.receives('withdrawal:updated', ended);
    return (await player.get(`/api/withdrawals/${withdrawal.id}`)).withdrawal;
  }

  /** A real node's balance moves a moment after it has called an invoice paid. */
  const settledAudit = () =>
    eventually(async () => {
      const audit = await site.admin.get('/api/admin/ledger');
      return audit.nodeBalance - ownSats === audit.received && audit;
    }, "the node's balance to match the ledger");

  beforeAll(async () => {
    player = await site.register();
    live = await player.socket();
    await live.subscribe(`user:${player.id}`);
    await settle(await depositInvoice(50_000));
  });
  afterAll(() => live.socket.close());

  it('issues an invoice of its own for the amount, lasting as long as it says', async () => {
    const payment = await depositInvoice(2100);
    expect(payment).toMatchObject({ status: 'pending', unconfirmed: false });
    const decoded = decodeInvoice(payment.invoice);
    expect(decoded).toMatchObject({
      paymentHash: payment.paymentHash,
      payee: payee(),
      network: 'regtest',
      millisats: 2_100_000n,
    });
    // LND is given a lifetime in whole seconds, measured a moment later.
    expect(Math.abs(decoded.expiresAt - new Date(payment.expiresAt))).toBeLessThan(5000);
    expect(Math.round((decoded.expiresAt - site.clock.now()) / MINUTE)).toBe(15);
  });

  it('pushes a settlement with no sweep or status request, and credits it once', async () => {
    const before = await player.balance();
    const payment = await depositInvoice(700);
    expect(await settle(payment)).toMatchObject({ status: 'completed', amount: 700 });

    await site.sweep();
    await player.get(`/api/payments/${payment.paymentHash}/status`);
    expect(await player.balance()).toBe(before + 700);
  });

  it('closes the invoices of a cancelled pool', async () => {
    const { pool } = await player.post('/api/pools', poolForm(site.clock));
    const payment = await player.invoice(pool);
    await player.post(`/api/pools/${pool.id}/cancel`);

    const { data } = await live.receives('payment:expired', about(payment));
    expect(data).toMatchObject({ status: 'expired', reason: expect.stringMatching(/canceled/) });
    if (site.parts.node.doubted) {
      // It cannot cancel, so whoever pays all the same must find the sats in their balance.
      expect(await settle(payment)).toMatchObject({ status: 'credited' });
    } else
      await expect(pay(payment)).rejects.toThrow(
        /canceled|cannot be paid|INCORRECT_PAYMENT_DETAILS/,
      );
  });

  it('closes an invoice when it expires, and not before', async () => {
    const { settings } = site.parts;
    const usual = settings.invoiceLifetimeMs;
    onTestFinished(() => void (settings.invoiceLifetimeMs = usual));
    settings.invoiceLifetimeMs = 12_000;
    const payment = await depositInvoice(700);
    await wait(4000);
    const path = `/api/payments/${payment.paymentHash}/status`;
    expect((await player.get(path)).status).toBe('pending');

    await wait(8000);
    const { data } = await live.receives('payment:expired', about(payment));
    expect(data).toMatchObject({ status: 'expired', reason: null });
    await expect(pay(payment)).rejects.toThrow(/expired|cannot be paid/);
  });

  it('pays a withdrawal, charging the real fee and returning the rest of the cap', async () => {
    const before = await player.balance();
    const withdrawal = await withdraw(await reachable(5000));
    expect(withdrawal).toMatchObject({ status: 'paid', amount: 5000, fee: 5, feeCap: 50 });
    expect(await player.balance()).toBe(before - 5005);
  });

  it('refunds a failed withdrawal in full, and says why', async () => {
    const before = await player.balance();
    const withdrawal = await withdraw(await unreachable(5000));
    expect(withdrawal).toMatchObject({ status: 'failed', fee: 0 });
    expect(withdrawal.reason).toMatch(/no route/i);
    expect(await player.balance()).toBe(before);
  });

  it('pays an invoice that names no amount whatever was typed', async () => {
    const withdrawal = await withdraw(await reachable(0), 1000);
    expect(withdrawal).toMatchObject({ status: 'paid', amount: 1000, fee: 1 });
  });

  it('knows nothing of a payment or an invoice that it never had', async () => {
    const { node } = site.parts;
    await node.cancelInvoice(randomHash());
    expect(await node.lookUpInvoice(randomHash())).toEqual({ status: 'closed' });
    expect(await node.lookUpPayment(randomHash())).toEqual({ status: 'absent' });
  });

  it('leaves an invoice paid when it is cancelled too late', async () => {
    const { node } = site.parts;
    const { paymentHash } = await settle(await depositInvoice(700));
    await node.cancelInvoice(paymentHash);
    expect(await node.lookUpInvoice(paymentHash)).toEqual({ status: 'paid', receivedSats: 700 });
  });

  it('does not pay twice when an invoice is sent again', async () => {
    const { node } = site.parts;
    const invoice = await reachable(1000);
    const { paymentHash } = await withdraw(invoice);
    const before = await settledAudit();
    await node.pay({ invoice, paymentHash, sats: 1000, maxFeeSats: 10 }).catch(() => undefined);
    expect(await node.lookUpPayment(paymentHash)).toEqual({ status: 'paid', feeSats: 1 });
    expect((await node.holdings()).balanceSats).toBe(before.nodeBalance);
  });

  it('lists what it has received and sent, unless it is restored with the site', async () => {
    const received = await settle(await depositInvoice(900));
    const sent = await withdraw(await reachable(1000));
    const failed = await withdraw(await unreachable(1000));
    const records = await site.parts.node.history(new Date(site.clock.in(-MINUTE)));
    const found = [received, sent, failed].flatMap((made) => records.filter(about(made)));
    expect(found).toMatchObject(
      site.parts.node.practiceWallet
        ? []
        : [
            {
              incoming: true,
              ended: true,
              sats: 900,
              description: expect.stringContaining(player.username),
            },
            { incoming: false, ended: true, sats: 1001 },
          ],
    );
    expect(await site.parts.node.history(new Date(site.clock.in(MINUTE)))).toEqual([]);
  });

  it('holds what the ledger says that it does', async () => {
    const before = await settledAudit();
    await settle(await depositInvoice(3000));
    await withdraw(await reachable(1000));
    await withdraw(await unreachable(1000));

    const { nodeBalance, received, owed, fees } = await settledAudit();
    expect(nodeBalance).toBe(before.nodeBalance + 3000 - 1001);
    expect(owed + fees).toBe(received);
  });
}
