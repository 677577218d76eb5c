import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { HOUR, MINUTE } from '#domain/time/display.ts';
import { craftInvoice } from '#testing/crafted-invoice.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { ADDRESS, ask, UNREACHABLE, withdrawing } from '#testing/withdrawing.ts';

const site = siteForFile();
const { funded, invoiceFor, outcome, scanLink, withdraw } = withdrawing(site);
const crafted = (options) => craftInvoice(site.clock.now(), options);
const wallet = (player) => player.get('/api/wallet');

let rich;
beforeAll(async () => {
  rich = await funded(100_000);
});

describe('a withdrawal', () => {
  it('reserves the fee cap, gives it to the node, and returns what was not used', async () => {
    const pay = vi.spyOn(site.parts.node, 'pay');
    onTestFinished(() => pay.mockRestore());
    const player = await funded(10_000);
    const tab = await player.socket();
    await tab.subscribe(`user:${player.id}`);
    const invoice = await invoiceFor(5000);

    const { withdrawal } = await player.post('/api/withdrawals', {
      invoice: ` lightning:${invoice.toUpperCase()} `,
    });
    expect(withdrawal).toMatchObject({ status: 'pending', amount: 5000, fee: 0, feeCap: 50 });
    const paid = await outcome(player, withdrawal);

    expect(paid).toEqual({ ...withdrawal, status: 'paid', fee: 5 });
    expect(pay.mock.calls).toEqual([
      [{ invoice, paymentHash: paid.paymentHash, sats: 5000, maxFeeSats: 50 }],
    ]);
    expect((await wallet(player)).entries).toMatchObject([
      { kind: 'fee_return', amount: 45, balanceAfter: 4995 },
      { kind: 'withdrawal', amount: -5050, balanceAfter: 4950 },
      { kind: 'deposit' },
    ]);
    const told = await tab.receives('withdrawal:updated', ({ status }) => status === 'paid');
    expect(told.data).toEqual(paid);
    await tab.receives('balance:updated', ({ balance }) => balance === 4995);
    const { snapshot } = await (await player.socket()).subscribe(`user:${player.id}`);
    expect(snapshot.withdrawals).toEqual([paid]);
  });

  it('goes to a Lightning address', async () => {
    const before = await rich.balance();
    expect(
      await withdraw(rich, { lightningAddress: ' Ada@Practice.Example ', amount: 300 }),
    ).toMatchObject({ status: 'paid', amount: 300, fee: 1, feeCap: 10, lightningAddress: ADDRESS });
    expect(await rich.balance()).toBe(before - 301);
  });

  it('comes back whole when there is no route, and says so', async () => {
    const before = await rich.balance();
    const tab = await rich.socket();
    await tab.subscribe(`user:${rich.id}`);
    const failed = await withdraw(rich, { lightningAddress: UNREACHABLE, amount: 2000 });

    expect(failed).toMatchObject({ status: 'failed', fee: 0 });
    expect(failed.reason).toMatch(/no route/);
    expect(await rich.balance()).toBe(before);
    const told = await tab.receives('withdrawal:updated', ({ status }) => status === 'failed');
    expect(told.data).toEqual(failed);
    expect((await rich.notifications())[0]).toMatchObject({
      type: 'withdrawal_failed',
      message: expect.stringMatching(/no route.*2,000 sats stayed/),
    });
  });

  it('can take everything that the fee cap leaves, and then the rest with no cap', async () => {
    const player = await funded(10_100);
    const { withdrawable: amount } = await wallet(player);
    expect(await withdraw(player, { lightningAddress: ADDRESS, amount })).toMatchObject({
      status: 'paid',
      amount: 10_000,
      feeCap: 100,
    });
    expect(await wallet(player)).toMatchObject({ balance: 90, withdrawable: 80 });

    const rest = await withdraw(player, { invoice: await invoiceFor(90) });
    expect(rest).toMatchObject({ status: 'paid', feeCap: 0, fee: 0 });
    expect(await wallet(player)).toMatchObject({ balance: 0, withdrawable: 0 });
    expect((await player.send('POST', '/api/withdrawals/link')).status).toBe(402);
  });
});

describe('a bad request', () => {
  const ours = () => rich.post('/api/payments/lightning', { type: 'deposit', amount: 1000 });

  async function usedBy(player, invoice) {
    await withdraw(player, { invoice });
    return invoice;
  }

  async function expectRefusal(body, status, reason) {
    const before = await wallet(rich);
    const answer = await ask(rich, body);
    expect([answer.status, answer.body.message]).toEqual([status, expect.stringMatching(reason)]);
    expect(await wallet(rich)).toEqual(before);
  }

  it.each([
    ['is malformed', 400, /not a valid/, () => crafted().slice(0, -1)],
    ['has expired', 400, /expired/, () => craftInvoice(new Date(site.clock.in(-HOUR)))],
    ['is for another network', 400, /bitcoin network/, () => crafted({ prefix: 'lnbc10u' })],
    ['is for any amount', 400, /any amount/, () => crafted({ prefix: 'lnbcrt' })],
    ['never expires', 400, /not a valid/, () => crafted({ expirySeconds: 2 ** 40 })],
    ['is our own', 400, /own invoices/, async () => (await ours()).invoice],
    [
      'is a forgery with one of our hashes',
      400,
      /own invoices/,
      async () => crafted({ paymentHash: (await ours()).paymentHash }),
    ],
    ['was paid before', 409, /used before/, async () => usedBy(rich, await invoiceFor(100))],
    ['failed before', 409, /used before/, () => usedBy(rich, crafted())],
    [
      'the node has paid for someone else',
      409,
      /used before/,
      async () => {
        const paymentHash = 'ab'.repeat(32);
        const invoice = crafted({ paymentHash });
        await site.parts.node.pay({ invoice, paymentHash, sats: 1000, maxFeeSats: 0 });
        return invoice;
      },
    ],
    [
      'exceeds the balance',
      402,
      /your balance/,
      async () => invoiceFor((await rich.balance()) + 1),
    ],
  ])('debits nothing for an invoice that %s', async (_what, status, reason, make) => {
    await expectRefusal({ invoice: await make() }, status, reason);
  });

  it.each([
    [400, /is required/, () => ({})],
    [400, /not both/, () => ({ invoice: crafted(), lightningAddress: ADDRESS })],
    [400, /invoice's own/, () => ({ invoice: crafted(), amount: 1 })],
    [400, /amount is required/, () => ({ lightningAddress: ADDRESS })],
    [400, /amount/, () => ({ lightningAddress: ADDRESS, amount: -5 })],
    [400, /amount/, () => ({ lightningAddress: ADDRESS, amount: 1.5 })],
    [400, /looks like/, () => ({ lightningAddress: '..@practice.example', amount: 5 })],
    [402, /your balance/, () => ({ lightningAddress: ADDRESS, amount: 200_000 })],
  ])('is refused with %i and %s', async (status, reason, body) => {
    await expectRefusal(body(), status, reason);
  });
});

describe('an Idempotency-Key', () => {
  it.each([
    ['an invoice', async () => ({ invoice: await invoiceFor(500) })],
    ['an address', () => ({ lightningAddress: ADDRESS, amount: 500 })],
  ])('pays %s once, and nothing else', async (key, make) => {
    const [before, body] = [await rich.balance(), await make()];
    const paid = await outcome(rich, (await ask(rich, body, key)).body.withdrawal);
    expect((await ask(rich, body, key)).body.withdrawal).toEqual(paid);

    for (const other of [{ invoice: crafted() }, { lightningAddress: ADDRESS, amount: 501 }])
      expect((await ask(rich, other, key)).body.code).toBe('idempotency_key_reused');
    expect(await rich.balance()).toBe(before - 501);
  });

  it('belongs to one user, and is not spent by a refusal', async () => {
    const body = { lightningAddress: ADDRESS, amount: 100 };
    const first = await ask(rich, body, 'shared');
    expect((await ask(site.admin, body, 'shared')).status).toBe(402);
    await site.admin.deposit(200);
    const second = await ask(site.admin, body, 'shared');
    expect(second.body.withdrawal.id).not.toBe(first.body.withdrawal.id);
    await site.sweep();
    expect(await site.admin.balance()).toBe(99);
  });
});

describe('a withdraw link', () => {
  const refusal = (reason) => ({ status: 'ERROR', reason: expect.stringMatching(reason) });
  const CLOSED = refusal(/expired or was already used/);

  it('survives scans and bad invoices, and pays once, no more than it was made for', async () => {
    const player = await funded(1010);
    const { link, offer, read, redeem } = await scanLink(player);
    expect(link.maxAmount).toBe(1000);
    expect(offer).toMatchObject({
      tag: 'withdrawRequest',
      callback: `${site.url}/api/lnurl/withdraw/callback`,
      minWithdrawable: 1000,
      maxWithdrawable: 1_000_000,
    });
    await player.deposit(5000);
    expect(await read()).toEqual(offer);

    const { paymentHash } = await player.post('/api/payments/lightning', {
      type: 'deposit',
      amount: 1000,
    });
    expect(await redeem(await invoiceFor(1001))).toEqual(refusal(/at most 1,000 sats/));
    expect(await redeem(crafted({ prefix: 'lnbcrt' }))).toEqual(refusal(/any amount/));
    expect(await redeem(crafted({ paymentHash }))).toEqual(refusal(/own invoices/));
    expect(await player.balance()).toBe(6010);

    expect(await redeem(await invoiceFor(1000))).toEqual({ status: 'OK' });
    expect([await redeem(await invoiceFor(1000)), await read()]).toEqual([CLOSED, CLOSED]);
    await site.sweep();
    expect(await player.balance()).toBe(5009);
  });

  it.each([
    ['a newer one', (browser) => browser.post('/api/withdrawals/link')],
    ['its session', (browser) => browser.post('/api/auth/logout')],
    ['its ten minutes', () => site.goTo(site.clock.in(10 * MINUTE))],
  ])('ends with %s', async (_what, end) => {
    const browser = await site.visitor().signIn('login', rich.username, rich.password);
    const { redeem } = await scanLink(browser);
    await end(browser);
    expect(await redeem(await invoiceFor(100))).toEqual(CLOSED);
  });
});
