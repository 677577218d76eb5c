import { HOUR, MINUTE } from '#domain/time/display.ts';
import { TestClock } from '#testing/clock.ts';
import { startLnd } from '#testing/lnd/double.ts';
import { poolForm } from '#testing/pools.ts';
import { expect, PHONE, test as base } from './support/fixtures.ts';
import { startPool } from './support/journey.ts';
import { addGames, button, card, expectToast, field, inspect } from './support/pages.ts';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async lnd({}, provide) {
    const lnd = await startLnd(new TestClock());
    await provide(lnd);
    lnd.stop();
  },
  siteOptions: ({ lnd }, provide) =>
    provide({ clock: lnd.clock, settings: { ...lnd.settings, LOG_LEVEL: 'silent' } }),
});

const hashOf = (lnd, invoice) =>
  [...lnd.invoices.byHash].find(([, record]) => record.payment_request === invoice)[0];

const shownInvoice = (page) => field(page, 'Lightning invoice').inputValue();

async function pay(lnd, payer, payment) {
  lnd.invoices.settle(payment);
  await payer.get(`/api/payments/${payment.paymentHash}/status`);
}

async function fundedPool(site, lnd) {
  const creator = await site.register();
  const { pool, payment } = await creator.post('/api/pools', poolForm(site.clock));
  await pay(lnd, creator, payment);
  return pool;
}

test('a creator funds a new pool from a wallet in the browser', async ({ site, lnd, browseAs }) => {
  const page = await browseAs(await site.register(), '/create-pool');
  await page.exposeFunction('payOnNode', (invoice) =>
    lnd.invoices.settle({ paymentHash: hashOf(lnd, invoice) }),
  );
  await page.evaluate(() => {
    window.webln = { enable: async () => {}, sendPayment: window.payOnNode };
  });
  await startPool(page, "NBA Pick 'Em");
  await addGames(page, [['Boston Celtics', 'Miami Heat']]);
  await button(page, 'Create Lightning Pool').click();

  await expect(page.getByRole('dialog')).toContainText('Pool funding 1,000 sats');
  await expect(page.getByRole('link', { name: /wallet/i })).toHaveAttribute(
    'href',
    `lightning:${await shownInvoice(page)}`,
  );
  await inspect(page, 'funding-desktop');
  await button(page, 'Pay with Wallet').click();
  await expectToast(page, 'Your pool is open for entries.');
  await expect(button(page, 'Join Pool')).toBeEnabled();
});

test('a payer is told when the node is down, and renews an invoice that ran out', async ({
  site,
  lnd,
  browseAs,
}) => {
  const [pool, player] = [await fundedPool(site, lnd), await site.register()];
  const page = await browseAs(player, `/pools/${pool.id}`, PHONE);

  await button(page, 'Join Pool').click();
  lnd.goDown();
  await button(page, 'Create Lightning Invoice').click();
  await expect(page.getByRole('dialog')).toContainText('Lightning node is unreachable');
  await inspect(page, 'node-down-phone');

  lnd.recover();
  await button(page, 'Create Lightning Invoice').click();
  const first = await shownInvoice(page);
  await site.goTo(site.clock.in(2 * HOUR));
  await expect(page.getByRole('dialog')).toContainText('The invoice expired');
  await button(page, 'Renew Invoice').click();
  const second = await shownInvoice(page);
  expect(second).not.toBe(first);

  lnd.invoices.settle({ paymentHash: hashOf(lnd, second) });
  await expectToast(page, 'Payment Successful');
});

test('a payment made while the site is cut off from its node is never called unpaid', async ({
  site,
  lnd,
  browseAs,
}) => {
  const [pool, player] = [await fundedPool(site, lnd), await site.register()];
  const page = await browseAs(player, `/pools/${pool.id}`, PHONE);
  const dialog = page.getByRole('dialog');
  await button(page, 'Join Pool').click();
  await button(page, 'Create Lightning Invoice').click();
  const invoice = await shownInvoice(page);
  const handOver = page.getByRole('link', { name: 'Pay with Wallet' });
  await expect(handOver).toHaveAttribute('href', `lightning:${invoice}`);
  await button(page, 'Check Payment').click();
  await expectToast(page, 'Not paid yet');
  await inspect(page, 'real-invoice-phone');

  lnd.goDown();
  lnd.invoices.settle({ paymentHash: hashOf(lnd, invoice) });
  await site.goTo(site.clock.in(MINUTE));
  await expect(dialog).toContainText('We cannot confirm this yet');
  await button(page, 'Check Payment').click();
  await expectToast(page, 'We cannot confirm this yet');

  await site.goTo(site.clock.in(HOUR));
  await page.clock.setSystemTime(Date.now() + HOUR);
  await expect(dialog).toContainText(/time is up.*We cannot confirm this yet/);
  await expect(dialog).not.toContainText(/Nothing was paid|Renew Invoice/);
  await inspect(page, 'unconfirmed-phone');

  await button(dialog, 'Cancel').click();
  await button(page, 'Join Pool').click();
  await expect(dialog).toContainText('We cannot confirm your earlier invoice for 1,000 sats');

  lnd.recover();
  await site.goTo(site.clock.in(MINUTE));
  await expectToast(page, 'Payment Successful');
});

test('Site Funds shows what can be spent, and claims nothing that the node has not said', async ({
  site,
  lnd,
  browseAs,
}) => {
  const player = await site.register();
  await pay(
    lnd,
    player,
    await player.post('/api/payments/lightning', { type: 'deposit', amount: 80_000 }),
  );
  Object.assign(lnd.channel, { capacitySats: 5_000_000, reserveSats: 50_000 });
  const page = await browseAs(site.admin, '/admin/funds');
  await expect(card(page, 'The Node')).toContainText(
    /Spendable30,000 sats.*Room to receive4,870,000 sats.*Only 30,000 sats can leave/,
  );
  await inspect(page, 'liquidity-desktop');

  const { invoice } = lnd.payments.payable(1000, { fault: 'drop' });
  await player.post('/api/withdrawals', { invoice });
  await site.sweep();
  lnd.faults.all = 'locked';
  await button(page, 'Audit Again').click();
  await expect(card(page, 'The Node')).toContainText('lncli unlock');
  await button(page, 'Check Again').click();
  await expectToast(page, 'it is not known whether this was paid');
  await page.setViewportSize(PHONE.viewport);
  await inspect(page, 'locked-phone');
});
