import { decodeLnurl } from '#domain/money/lnurl.ts';
import { ADDRESS, withdrawing } from '#testing/withdrawing.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { confirmWithdrawal } from './support/journey.ts';
import { balance, button, card, expectToast, field, inspect } from './support/pages.ts';

test.use({ siteOptions: { settings: { DAILY_WITHDRAWAL_LIMIT_SATS: '7000' } } });

async function fillIn(page, sats) {
  await field(page, 'Lightning Address').fill(ADDRESS);
  await field(page, 'Amount (sats)').fill(String(sats));
}

/** A withdrawal reaches the server, and no answer comes back however often it is sent. */
async function withdrawUnanswered(page) {
  await page.route('**/api/withdrawals', (route) => route.fetch().then(() => route.abort()));
  await confirmWithdrawal(page);
  await expect(page.getByRole('dialog')).toContainText('we cannot tell whether this was sent');
  await page.unroute('**/api/withdrawals');
}

async function showCode(page) {
  await page.getByRole('tab', { name: 'Scan' }).click();
  await button(page, 'Show Withdraw Code').click();
  const url = decodeLnurl(await field(page, 'Withdraw link').inputValue());
  return async () => (await (await fetch(url)).json()).tag === 'withdrawRequest';
}

test('a lost answer cannot pay twice, and cannot swallow a later withdrawal', async ({
  site,
  browseAs,
}) => {
  const page = await browseAs(await withdrawing(site).funded(10_000), '/wallet', PHONE);
  const dialog = page.getByRole('dialog');
  await fillIn(page, 2000);
  await withdrawUnanswered(page);
  await inspect(page, 'no-answer-phone');
  await button(page, 'Try Again').click();
  await expectToast(page, 'Withdrawal paid');
  await expect(balance(page)).toHaveText('7,998 sats');

  await fillIn(page, 2000);
  await withdrawUnanswered(page);
  await button(dialog, 'Close').click();
  await expect(balance(page)).toHaveText('5,996 sats');

  await button(page, 'Withdraw').click();
  await expect(dialog).toContainText(/already sent 2,000 sats there.*This sends another/);
  await inspect(page, 'sent-before-phone');
  await button(page, 'Send 2,000 sats').click();
  await expect(balance(page)).toHaveText('3,994 sats');
});

test('the wheel leaves the amount alone, and nothing goes before it is confirmed', async ({
  site,
  browseAs,
}) => {
  const player = await withdrawing(site).funded(10_000);
  const page = await browseAs(player, '/wallet');
  await fillIn(page, 2000);
  await field(page, 'Amount (sats)').hover();
  await page.mouse.wheel(0, -120);
  await button(page, 'Withdraw').click();
  await expect(page.getByRole('dialog')).toContainText(
    `Amount2,000 satsTo${ADDRESS}Routing feeUp to 20 satsIn allAt most 2,020 sats`,
  );
  await inspect(page, 'confirm-desktop');
  await button(page, 'Cancel').click();

  await page.getByRole('tab', { name: 'Invoice' }).click();
  await field(page, 'Lightning Invoice').fill('lno1qcp4256ypq');
  await button(page, 'Withdraw').click();
  await expect(card(page, 'Withdraw')).toContainText('cannot pay BOLT 12 offers');
  expect(await player.balance()).toBe(10_000);

  await field(page, 'Lightning Invoice').fill(site.parts.node.practiceWallet.invoice(0));
  await button(page, 'Withdraw').click();
  await field(page, 'Amount (sats)').fill('1500');
  await confirmWithdrawal(page);
  await expect(balance(page)).toHaveText('8,498 sats');
});

test('Withdraw all names what really limits it', async ({ site, browseAs }) => {
  const player = await withdrawing(site).funded(8);
  const page = await browseAs(player, '/wallet', PHONE);
  await page.getByRole('tab', { name: 'Invoice' }).click();
  await expect(card(page, 'Withdraw')).toContainText('A balance of 8 sats leaves nothing after');
  await player.deposit(20_000);
  await expect(card(page, 'Withdraw')).toContainText(/most is 7,000 sats.*limit for 24 hours/);
});

test('a withdraw code works only while it is on the screen', async ({ site, browseAs }) => {
  const player = await withdrawing(site).funded(5000);
  const [page, other] = [
    await browseAs(player, '/wallet', { ...PHONE, serviceWorkers: 'allow' }),
    await browseAs(player, '/wallet'),
  ];
  const firstWorks = await showCode(page);
  await expect(card(other, 'Withdraw')).toContainText('A withdraw code is open');
  await inspect(page, 'code-phone');

  const secondWorks = await showCode(other);
  await expect(card(page, 'Withdraw')).toContainText('A newer code has replaced');
  await expect(field(page, 'Withdraw link')).toHaveCount(0);
  await page.getByRole('tab', { name: 'Address' }).click();
  expect([await firstWorks(), await secondWorks()]).toEqual([false, true]);

  await button(page, 'Cancel Code').click();
  await expect(field(other, 'Withdraw link')).toHaveCount(0);
  expect(await secondWorks()).toBe(false);

  for (const leave of [
    () => page.getByRole('tab', { name: 'Address' }).click(),
    () => page.goto('/icon.svg'),
  ]) {
    const works = await showCode(page);
    await leave();
    await expect.poll(works).toBe(false);
  }
});

test('a player who holds sats is offered protection, and is then asked each time', async ({
  site,
  browseAs,
}) => {
  const player = await site.register();
  await player.post('/api/auth/recovery-codes', { password: player.password });
  const page = await browseAs(player, '/', PHONE);
  const offer = page.getByRole('complementary', { name: 'Balance protection' });
  await expect(balance(page)).toHaveText('0 sats');
  await expect(offer).toHaveCount(0);
  await player.deposit(5000);
  await expect(offer).toBeVisible();
  await inspect(page, 'protection-offer-phone');
  await offer.getByRole('link', { name: 'Set Up' }).click();
  await button(page, 'Protect My Balance').click();
  const dialog = page.getByRole('dialog');
  await field(dialog, 'Your Password').fill(player.password);
  await button(page, 'Turn On').click();
  await expectToast(page, 'Balance protection is on');

  await page.goto('/wallet');
  await fillIn(page, 1000);
  await button(page, 'Withdraw').click();
  await field(dialog, 'Your Password').fill('not the password');
  await button(page, 'Send 1,000 sats').click();
  await expect(dialog).toContainText('Password is incorrect');
  await inspect(page, 'protected-phone');
  await field(dialog, 'Your Password').fill(player.password);
  await button(page, 'Send 1,000 sats').click();
  await expect(balance(page)).toHaveText('3,999 sats');

  await page.getByRole('tab', { name: 'Scan' }).click();
  await button(page, 'Show Withdraw Code').click();
  await field(dialog, 'Your Password').fill(player.password);
  await button(page, 'Show Code').click();
  await expect(field(page, 'Withdraw link')).toBeVisible();
});

test('an account with no password signs for each protected withdrawal', async ({
  site,
  openBrowser,
}) => {
  const page = await openBrowser(site.url);
  const sign = () => button(page, 'Sign with Practice Wallet').click();
  await page.goto('/wallet');
  await page.getByRole('tab', { name: 'Lightning' }).click();
  await button(page, 'Login with Lightning').click();
  await sign();
  await button(page.getByRole('main'), 'Add Sats').click();
  await button(page, 'Create Lightning Invoice').click();
  await button(page, 'Pay with Wallet').click();
  await button(page, 'Protect My Balance').click();
  await sign();
  await expectToast(page, 'Balance protection is on');

  await fillIn(page, 1000);
  await button(page, 'Withdraw').click();
  await expect(button(page, 'Sign with Practice Wallet')).toBeVisible();
  await inspect(page, 'signed-withdrawal-desktop');
  await sign();
  await expect(balance(page)).toHaveText('8,999 sats');
});
