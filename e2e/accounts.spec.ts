import { decodeLnurl } from '#domain/money/lnurl.ts';
import { openPool } from '#testing/pools.ts';
import { PASSWORD } from '#testing/site.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import {
  balance,
  button,
  expectToast,
  field,
  inspect,
  logIn,
  register,
  scan,
} from './support/pages.ts';

test('a visitor reads a pool, registers, and comes back to it', async ({ site, openBrowser }) => {
  const { pool } = await openPool(site, { entrants: 1, name: '<b>Bold</b> & plain' });
  const page = await openBrowser(site.url, PHONE);
  await page.goto(`/pools/${pool.id}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Bold</b> & plain');
  await expect(page.getByText('Practice mode')).toBeVisible();
  await inspect(page, 'visitor-phone');

  await page.getByRole('link', { name: 'Log in or register to join' }).click();
  await button(page, 'Login').click();
  await expect(page.getByText('Username is required')).toBeVisible();
  await inspect(page, 'auth-phone');
  await register(page, 'newcomer');

  await expect(button(page, 'Join Pool')).toBeEnabled();
  await expect(page).toHaveURL(`/pools/${pool.id}`);
});

test('an unreadable stored user is discarded, and a link cannot lead off the site', async ({
  site,
  browseAs,
}) => {
  const player = await site.register();
  const page = await browseAs(player, '/icon.svg');
  await page.evaluate(() => localStorage.setItem('currentUser', '{broken'));
  await page.context().clearCookies();
  await page.goto('/settings');
  await expect(page.getByText('Please log in to access settings.')).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('currentUser'))).toBeNull();

  await page.goto('/auth?next=//localhost:1/elsewhere');
  await logIn(page, player);
  await expect(page).toHaveURL('/');
});

test('changing the password signs out the other browser at once', async ({ site, browseAs }) => {
  const player = await site.register();
  const other = await browseAs(
    await site.visitor().signIn('login', player.username, PASSWORD),
    '/',
  );
  const page = await browseAs(player, '/settings', PHONE);
  await field(page, 'Current Password').fill(PASSWORD);
  await field(page, 'New Password').fill('a better password');
  await field(page, 'Confirm New Password').fill('a different one');
  await button(page, 'Change Password').click();
  await expect(page.getByText("Passwords don't match")).toBeVisible();
  await inspect(page, 'settings-phone');

  await field(page, 'Confirm New Password').fill('a better password');
  await button(page, 'Change Password').click();

  await expectToast(page, 'Password changed successfully!');
  await expect(other).toHaveURL('/auth');
});

test('the phone menu adds sats, which then buy a seat, and logs out', async ({
  site,
  browseAs,
}) => {
  await openPool(site);
  const page = await browseAs(await site.register(), '/join-pool', PHONE);
  await button(page, 'Menu').click();
  await expect(page.getByRole('menuitem', { name: 'Admin Panel' })).toHaveCount(0);
  await inspect(page, 'menu-phone');
  await page.getByRole('menuitem', { name: 'Add Sats' }).click();
  await button(page, 'Create Lightning Invoice').click();
  await button(page, 'Pay with Wallet').click();
  await expect(balance(page)).toHaveText('10,000 sats');

  await button(page, 'Join Pool').click();
  await expect(page.getByRole('dialog')).toContainText('Your balance is 10,000 sats.');
  await button(page, 'Pay from Balance').click();
  await expect(balance(page)).toHaveText('9,000 sats');
  await expect(page.getByRole('heading', { name: 'Your Picks' })).toBeVisible();

  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await expectToast(page, 'Logged out successfully');
  await expect(page).toHaveURL('/auth');
});

test('the waiting page signs in by itself when a wallet signs, and to the same account again', async ({
  site,
  openBrowser,
}) => {
  const page = await openBrowser(site.url, PHONE);
  const names = new Set();
  for (const visit of ['first', 'second']) {
    await page.goto('/settings');
    await page.getByRole('tab', { name: 'Lightning' }).click();
    await button(page, 'Login with Lightning').click();
    const code = await scan(page.getByRole('img', { name: /QR code/ }));
    expect(decodeLnurl(code)).toMatch(`${site.url}/api/auth/lightning/callback?tag=login&k1=`);
    if (visit === 'first') await inspect(page, 'lightning-phone');

    await button(page, 'Sign with Practice Wallet').click();

    await expect(page.getByText('no password is needed')).toBeVisible();
    names.add(
      await page
        .getByRole('main')
        .getByText(/^stacker-/)
        .textContent(),
    );
    await button(page, 'Menu').click();
    await page.getByRole('menuitem', { name: 'Logout' }).click();
    await expect(page).toHaveURL('/auth');
  }
  expect(names.size).toBe(1);
});

test('a cookie without a stored user is a visitor, and unknown pages say so', async ({
  site,
  browseAs,
}) => {
  const { pool, players } = await openPool(site, { entrants: 1 });
  const page = await browseAs(players[0], '/admin');
  await expect(page.getByText('Access Denied')).toBeVisible();
  await page.goto('/no/such/page');
  await expect(page.getByText('404 Page Not Found')).toBeVisible();

  // Away from the app, whose stream would store the user again.
  await page.goto('/icon.svg');
  await page.evaluate(() => localStorage.removeItem('currentUser'));
  await page.context().clearCookies();
  await page.goto(`/pools/${pool.id}`);
  await expect(page.getByRole('link', { name: 'Log in or register to join' })).toBeVisible();
  await expect(page.getByText('Your Picks')).toHaveCount(0);
});
