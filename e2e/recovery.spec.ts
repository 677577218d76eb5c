import fs from 'node:fs';
import { DESKTOP, expect, PHONE, test } from './support/fixtures.ts';
import { button, card, expectToast, field, inspect, register } from './support/pages.ts';

test('a newcomer saves codes, recovers with one, links a wallet and logs out everywhere', async ({
  site,
  openBrowser,
}) => {
  const newPassword = 'one that I will remember';
  const phone = await openBrowser(site.url, PHONE);
  await phone.goto('/');
  await register(phone, 'newcomer');
  await button(phone, 'Dismiss').click();
  await inspect(phone, 'recovery-offer-phone');
  await button(phone, 'Get Codes').click();
  await button(phone.getByRole('dialog'), 'Close').click();
  await expect(phone.getByText('You have not copied or downloaded')).toBeVisible();
  await inspect(phone, 'recovery-codes-phone');
  const download = phone.waitForEvent('download');
  await phone.getByRole('link', { name: 'Download' }).click();
  const [code] = /^[\w-]{19}$/m.exec(fs.readFileSync(await (await download).path(), 'utf8'));
  await button(phone, 'I Have Saved Them').click();
  await expect(button(phone, 'Get Codes')).toHaveCount(0);

  const desk = await openBrowser(site.url, DESKTOP);
  await desk.goto('/settings');
  await button(desk, 'Forgot your password?').click();
  await field(desk, 'Username').fill('newcomer');
  await field(desk, 'Recovery Code').fill(code);
  await field(desk, 'New Password').fill(newPassword);
  await field(desk, 'Confirm New Password').fill(newPassword);
  await inspect(desk, 'recovery-form');
  await button(desk, 'Reset Password').click();
  await expect(card(desk, 'Recovery Codes')).toContainText('9 left');
  await expect(phone).toHaveURL('/auth');

  await button(desk, 'Link Wallet').click();
  await button(desk, 'Sign with Practice Wallet').click();
  await field(desk, 'Your Password').fill(newPassword);
  await button(desk, 'Link This Wallet').click();
  await expect(button(desk, 'Unlink Wallet')).toBeVisible();
  await inspect(desk, 'recovery-settings');

  await button(desk, 'Log Out Everywhere').click();
  await button(desk, 'Log Out').click();
  await expectToast(desk, 'Logged out everywhere');
  await expect(desk).toHaveURL(/\/auth/);
});
