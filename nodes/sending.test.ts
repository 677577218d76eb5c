import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { craftInvoice, FIELD } from '#testing/crafted-invoice.ts';
import { until } from '#testing/daemon.ts';
import { RESERVE_SATS } from './support/network.ts';
import { liveSiteForFile } from './support/site-for-file.ts';

// The wallet's channel is private, as a phone's is.
const site = liveSiteForFile({ hidden: 'wallet' });
const { network } = site;

let player;
beforeAll(async () => {
  player = await site.funded(200_000);
});

const walletInvoice = (sats) => network.wallet.invoice(sats, '--private');
const warnings = async () => (await site.audit()).warnings.map(({ code }) => code);

/** The ended withdrawal, with what it cost the player in all. */
async function withdraw({ invoice }, more) {
  const before = await player.balance();
  const withdrawal = await site.withdraw(player, { invoice, ...more });
  return { ...withdrawal, debited: before - (await player.balance()) };
}

const refunded = (reason) => ({
  status: 'failed',
  debited: 0,
  reason: expect.stringMatching(reason),
});

describe('liquidity', () => {
  it("leaves out the channel's reserve, and warns that not all that is owed can leave", async () => {
    const { nodeBalance, liquidity } = await site.audit();
    expect([nodeBalance, liquidity.spendable]).toEqual([200_000, 200_000 - RESERVE_SATS]);
    expect(await warnings()).toEqual(['cannot_pay_all']);
  });

  it('fails a withdrawal of one sat more than is spendable, and pays one of just that', async () => {
    const { spendable } = (await site.audit()).liquidity;
    // The router is a direct peer, so no fee blurs the limit.
    const tooMuch = await withdraw(await network.router.invoice(spendable + 1));
    expect(tooMuch).toMatchObject(refunded(/cannot send that much/));
    const all = await withdraw(await network.router.invoice(spendable));
    expect(all).toMatchObject({ status: 'paid', fee: 0, debited: spendable });
  });

  it('receives as much as it says that it has room for, and no more', async () => {
    const { receivable } = (await site.audit()).liquidity;
    await expect(site.fundReserve(receivable + 1)).rejects.toThrow(/INSUFFICIENT|NO_ROUTE/);
    await site.fundReserve(receivable);
    await until('the warning to change', async () => (await warnings()).join() === 'no_room');

    await site.node.pay(await network.router.invoice(receivable - RESERVE_SATS));
    site.ownSats = RESERVE_SATS;
    expect(await warnings()).toEqual([]);
  });
});

describe('a withdrawal', () => {
  it("reaches a private channel, and costs the router's fee rounded up", async () => {
    const paid = await withdraw(await walletInvoice(2500));
    expect(paid).toMatchObject({ status: 'paid', fee: 4, feeCap: 25, debited: 2504 });
    expect((await site.node.payments()).at(-1).fee_msat).toBe('3500');
  });

  it('is not sent along a route that costs more than the cap', async () => {
    // The cap on 2,000 sats is 20, and the router adds 2 to its base fee.
    onTestFinished(() => network.setBaseFee(1000));
    await network.setBaseFee(18_001);
    const dear = await walletInvoice(2000);
    expect(await withdraw(dear)).toMatchObject(refunded(/within the fee limit/));
    expect((await network.wallet.lookUp(dear)).state).toBe('OPEN');

    await network.setBaseFee(18_000);
    expect(await withdraw(await walletInvoice(2000))).toMatchObject({ status: 'paid', fee: 20 });
  });

  it('is refunded when there is no route', async () => {
    const withoutHints = await network.wallet.invoice(1000);
    expect(await withdraw(withoutHints)).toMatchObject(refunded(/No route/));
  });

  it('is refunded when its invoice was cancelled', async () => {
    const invoice = await walletInvoice(1000);
    await network.wallet.run('cancelinvoice', invoice.paymentHash);
    expect(await withdraw(invoice)).toMatchObject(refunded(/recipient rejected/));
  });

  it('pays an invoice with a blinded path', async () => {
    const hops = ['--min_real_blinded_hops', 1, '--num_blinded_hops', 1];
    const invoice = await network.wallet.invoice(5000, '--blind', ...hops);
    const decoded = await network.wallet.cli('decodepayreq', invoice.invoice);
    expect(decoded.blinded_paths).toHaveLength(1);
    const paid = await withdraw(invoice);
    expect(paid).toMatchObject({ status: 'paid', debited: 5000 + paid.fee });
    expect((await network.wallet.lookUp(invoice)).state).toBe('SETTLED');
  });

  it('pays the amount that was typed to an invoice that names none', async () => {
    const invoice = await walletInvoice(0);
    expect(await withdraw(invoice, { amount: 1234 })).toMatchObject({ status: 'paid', fee: 3 });
    expect((await network.wallet.lookUp(invoice)).amt_paid_sat).toBe('1234');
  });

  it.each([
    ['no description', { without: [FIELD.description] }, /neither description/],
    [
      'both kinds',
      { moreFields: [[FIELD.descriptionHash, Array(52).fill(0)]] },
      /both description/,
    ],
    ['no payment secret', { without: [FIELD.secret] }, /payment address/],
  ])('is refused at once for an invoice with %s, as LND would', async (_, fault, lndSays) => {
    const invoice = craftInvoice(new Date(), fault);
    await expect(site.node.pay({ invoice })).rejects.toThrow(lndSays);
    expect((await player.send('POST', '/api/withdrawals', { invoice })).status).toBe(400);
  });
});

describe('a payment in flight across a crash of the site and a restart of LND', () => {
  it.each([
    ['settle', { status: 'paid', fee: 11 }, 10_011, 'SUCCEEDED'],
    ['cancel', { status: 'failed', fee: 0 }, 0, 'FAILED'],
  ])('ends once, when the recipient chooses to %s', async (choice, outcome, cost, atNode) => {
    const before = await player.balance();
    const hold = await network.wallet.holdInvoice(10_000);
    const { withdrawal } = await player.post('/api/withdrawals', { invoice: hold.invoice });
    const check = () => site.admin.send('POST', `/api/admin/withdrawals/${withdrawal.id}/check`);
    await hold.held();

    await site.kill();
    await site.node.stop();
    await site.start();
    const { status, body } = await check();
    expect([status, body.message]).toEqual([503, expect.stringMatching(/not known whether/)]);

    await site.node.start();
    await network.channelsActive();
    const checked = await until('the node to answer', async () => (await check()).body.withdrawal);
    expect([checked.status, await player.balance()]).toEqual(['pending', before - 10_100]);

    await hold[choice]();
    expect(await site.outcome(player, withdrawal)).toMatchObject(outcome);
    await site.restart();
    await check();
    expect(await player.balance()).toBe(before - cost);
    const sent = (await site.node.payments()).filter((p) => p.payment_hash === hold.paymentHash);
    expect(sent.map((payment) => [payment.status, payment.htlcs.length <= 1])).toEqual([
      [atNode, true],
    ]);
  });
});
