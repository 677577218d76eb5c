import { HOUR } from '#domain/time/display.ts';
import { TestClock } from '#testing/clock.ts';
import { startLnd } from '#testing/lnd/double.ts';
import { poolForm } from '#testing/pools.ts';
import { expect, PHONE, test as base } from './support/fixtures.ts';
import { startPool } from './support/journey.ts';
import { addGames, button, expectToast, field, inspect } from './support/pages.ts';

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

  await expect(page.getByRole('dialog')).toContainText(/Pool funding1,000 sats/);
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
  const [creator, player] = await site.players(2);
  const { pool, payment } = await creator.post('/api/pools', poolForm(site.clock));
  lnd.invoices.settle(payment);
  await creator.get(`/api/payments/${payment.paymentHash}/status`);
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
