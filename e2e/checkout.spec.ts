import { openPool, poolForm } from '#testing/pools.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { balance, button, expectToast, field, inspect, logIn } from './support/pages.ts';

async function openInvoice(page) {
  await button(page, 'Join Pool').click();
  await button(page, 'Create Lightning Invoice').click();
  return { invoice: await field(page, 'Lightning invoice').inputValue() };
}

test('paying an earlier invoice ends the dialog that shows a later one', async ({
  site,
  browseAs,
}) => {
  const [{ pool }, player] = [await openPool(site), await site.register()];
  const page = await browseAs(player, `/pools/${pool.id}`);
  const first = await openInvoice(page);
  await button(page, 'Cancel').click();
  await openInvoice(page);
  await player.pay(first);
  await expectToast(page, "You've successfully joined the pool!");
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('joining from another tab ends the dialog too', async ({ site, browseAs }) => {
  const [{ pool, path }, player] = [await openPool(site), await site.register()];
  await player.deposit(1000);
  const page = await browseAs(player, `/pools/${pool.id}`);
  await openInvoice(page);
  await player.post(`${path}/join`);
  await expectToast(page, 'You are in');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a pool that fills is no longer offered, with or without an invoice', async ({
  site,
  browseAs,
}) => {
  const { pool } = await openPool(site, { entrants: 1, maxParticipants: 2 });
  const [invoiced, looking, quick] = await site.players(3);
  await Promise.all([invoiced.deposit(5000), looking.deposit(5000)]);
  const pages = [
    await browseAs(invoiced, `/pools/${pool.id}`, PHONE),
    await browseAs(looking, `/pools/${pool.id}`),
  ];
  await openInvoice(pages[0]);
  await button(pages[1], 'Join Pool').click();
  await expect(button(pages[1], 'Pay from Balance')).toBeVisible();

  await quick.enter(pool);
  await expect(pages[0].getByRole('dialog')).toContainText(/The pool filled up.*Nothing was paid/);
  await expect(pages[1].getByRole('dialog')).toContainText('This pool is full');
  for (const page of pages)
    await expect(page.getByRole('dialog').getByRole('button')).toHaveText(['Done', '']);
  await inspect(pages[0], 'filled-phone');
});

test('a new price is shown before it can be paid', async ({ site, browseAs }) => {
  const [{ pool, path, creator }, player] = [await openPool(site), await site.register()];
  await player.deposit(5000);
  const page = await browseAs(player, `/pools/${pool.id}`, PHONE);
  await button(page, 'Join Pool').click();
  await expect(button(page, 'Pay from Balance')).toBeVisible();
  await creator.put(path, poolForm(site.clock, { entryFee: 4000 }));

  await expect(button(page, 'Pay from Balance')).toHaveCount(0);
  await inspect(page, 'new-price-phone');
  await expect(page.getByRole('dialog')).toContainText('changed to 4,000 sats');
  await button(page, 'Show the New Price').click();
  await button(page, 'Pay from Balance').click();
  await expect(balance(page)).toHaveText('1,000 sats');
});

test('the dialog stays behind with its page, and with its person', async ({ site, browseAs }) => {
  const { pool } = await openPool(site);
  const [player, next] = await site.players(2);
  const page = await browseAs(player, '/join-pool');
  await page.getByRole('link', { name: /^View/ }).first().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(pool.name);
  await openInvoice(page);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  // A pool's page is public, so losing the session does not leave it.
  await page.goForward();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(pool.name);
  await openInvoice(page);
  await player.post('/api/auth/logout-everywhere');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const otherTab = await page.context().newPage();
  await otherTab.goto('/auth');
  await logIn(otherTab, next);
  await expect(button(page, 'Join Pool')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a protected balance pays for a seat only with the password', async ({ site, browseAs }) => {
  const [{ pool }, player] = [await openPool(site), await site.register()];
  await player.deposit(5000);
  await player.put('/api/wallet/protection', { enabled: true, password: player.password });
  const page = await browseAs(player, `/pools/${pool.id}`, PHONE);
  await button(page, 'Join Pool').click();
  await button(page, 'Pay from Balance').click();
  await field(page, 'Your Password').fill('not the password');
  await button(page, 'Pay 1,000 sats').click();
  await expect(page.getByRole('dialog')).toContainText('Password is incorrect');
  await inspect(page, 'protected-seat-phone');
  await field(page, 'Your Password').fill(player.password);
  await button(page, 'Pay 1,000 sats').click();
  await expectToast(page, 'Payment Successful');
  await expect(balance(page)).toHaveText('4,000 sats');
});
