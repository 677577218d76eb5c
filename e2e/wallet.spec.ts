import { openPool, upcomingGames, winners } from '#testing/pools.ts';
import { PASSWORD } from '#testing/site.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { confirmWithdrawal } from './support/journey.ts';
import { balance, button, card, expectToast, field, inspect, scan } from './support/pages.ts';

const withdrawals = (page) => card(page, 'Recent Withdrawals').getByRole('listitem');

test('sats leave by address, invoice and scan, and a failure brings them back', async ({
  site,
  browseAs,
}) => {
  const player = await site.register();
  await player.deposit(10_100);
  const page = await browseAs(player, '/wallet', PHONE);

  await field(page, 'Lightning Address').fill('unreachable@practice.example');
  await button(page, 'Withdraw all').click();
  await expect(field(page, 'Amount (sats)')).toHaveValue('10000');
  await confirmWithdrawal(page);
  await expect(withdrawals(page).first()).toContainText(/10,000 sats.*Failed/);
  await expect(balance(page)).toHaveText('10,100 sats');

  await field(page, 'Lightning Address').fill('me@practice.example');
  await field(page, 'Amount (sats)').fill('2000');
  await confirmWithdrawal(page);
  await expect(withdrawals(page).first()).toContainText(/2,000 sats.*Paid.*Routing fee: 2 sats/);
  await expect(balance(page)).toHaveText('8,098 sats');

  await page.getByRole('tab', { name: 'Invoice' }).click();
  await field(page, 'Lightning Invoice').fill('lnbc-nonsense');
  await button(page, 'Withdraw').click();
  await expect(card(page, 'Withdraw')).toContainText('not a valid Lightning invoice');
  await field(page, 'Lightning Invoice').fill(
    (await player.post('/api/practice/invoice', { amount: 3000 })).invoice,
  );
  await confirmWithdrawal(page);
  await expect(balance(page)).toHaveText('5,095 sats');

  await page.getByRole('tab', { name: 'Scan' }).click();
  await button(page, 'Show Withdraw Code').click();
  expect(await scan(page.getByRole('img', { name: /QR code/ }))).toBe(
    await field(page, 'Withdraw link').inputValue(),
  );
  await inspect(page, 'wallet-phone');
  await button(page, 'Scan with Practice Wallet').click();
  await expect(withdrawals(page).first()).toContainText(/5,044 sats.*Paid/);
  await expect(button(page, 'Show Withdraw Code')).toBeVisible();
});

test("a prize is sent by itself, and the pool's and the operator's books show it", async ({
  site,
  browseAs,
}) => {
  const { pool, path, players, results } = await openPool(site, {
    entrants: 2,
    games: upcomingGames(site.clock, 1),
  });
  await players[0].put(`${path}/sheet`, winners({ g1: 'home' }));
  const page = await browseAs(players[0], '/wallet');
  await field(page, 'Payout Address').fill('champion@practice.example');
  await field(page, 'Your Password').fill(PASSWORD);
  await button(page, 'Save Address').click();
  await expectToast(page, 'Automatic payout is on');

  await results({ gameResults: { g1: 'home' } });

  await expect(withdrawals(page).first()).toContainText(
    /1,980 sats to champion@practice.example.*Paid/,
  );
  await inspect(page, 'wallet-desktop');
  await card(page, 'Statement').getByRole('link', { name: pool.name }).first().click();
  await button(card(page, 'Pool Money'), 'Show').click();
  await expect(card(page, 'Pool Money')).toContainText(
    /Entries in2,000 sats.*Prizes out2,000 sats.*now0 sats/,
  );

  const admin = await browseAs(site.admin, '/admin/funds');
  await expect(card(admin, 'The Books')).toContainText(/Balanced.*Owed18 sats.*holds1,018 sats/);
  await field(admin, 'Pause withdrawals').click();
  await expect(admin.getByText('admin paused them.')).toBeVisible();
  await field(admin, 'Lightning Address').fill('house@practice.example');
  await button(admin, 'Withdraw all').click();
  await button(admin, 'Withdraw').click();
  await expectToast(admin, 'Withdrawals are paused');
  await inspect(admin, 'funds-desktop');
  await field(admin, 'Pause withdrawals').click();
  await expect(field(admin, 'Pause withdrawals')).not.toBeChecked();
  await confirmWithdrawal(admin);
  await expect(card(admin, 'The Books')).toContainText('Collected fees9 sats');
});

test('an account that has no password signs for its payout address', async ({
  site,
  openBrowser,
}) => {
  const page = await openBrowser(site.url);
  await page.goto('/wallet');
  await page.getByRole('tab', { name: 'Lightning' }).click();
  await button(page, 'Login with Lightning').click();
  await button(page, 'Sign with Practice Wallet').click();

  await field(page, 'Payout Address').fill('me@practice.example');
  await button(page, 'Sign and Save Address').click();
  await button(page, 'Sign with Practice Wallet').click();
  await expect(card(page, 'Automatic Payout')).toContainText('Prizes go to me@practice.example');
});
