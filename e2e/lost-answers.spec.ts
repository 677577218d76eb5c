import { winners, openPool } from '#testing/pools.ts';
import { ADDRESS } from '#testing/withdrawing.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { confirmWithdrawal, finishPool, join, startPool, submitPicks } from './support/journey.ts';
import {
  addGames,
  balance,
  button,
  card,
  expectToast,
  field,
  inspect,
  openTab,
} from './support/pages.ts';

test.use({ losesAnswers: true });

const messages = (page, text) => card(page, 'Pool Chat').getByText(text, { exact: true });

test('a pool is made, joined, played and left, each once', async ({ site, lossy, browseAs }) => {
  const player = await site.register();
  const page = await browseAs(player, '/create-pool');
  await startPool(page, "NBA Pick 'Em");
  await addGames(page, [['Boston Celtics', 'Miami Heat']]);
  const { path } = await finishPool(page, player);
  expect((await player.get('/api/pools')).pools).toHaveLength(1);

  await join(page);
  await button(page, /Heat/).click();
  await submitPicks(page);
  expect((await player.get(`${path}/sheet`)).version).toBe(1);
  await field(page, 'Team Name').fill('Heat Check');
  await button(card(page, 'Your Entry'), 'Save').click();
  await expectToast(page, 'Team name saved');
  await openTab(page, 'Chat');
  await field(page, 'Message').fill('Good luck');
  await button(page, 'Send').click();
  await expect(field(page, 'Message')).toHaveValue('');
  await expect(messages(page, 'Good luck')).toHaveCount(1);

  await button(page, 'Leave Pool').click();
  await button(page, 'Leave').click();
  await expectToast(page, 'You left the pool');
  await page.goto('/wallet');
  await field(page, 'Lightning Address').fill(ADDRESS);
  await field(page, 'Amount (sats)').fill('500');
  await confirmWithdrawal(page);
  await expectToast(page, 'Withdrawal paid');
  await expect(balance(page)).toHaveText('499 sats');
  expect(new Set(lossy.dropped).size).toBe(8);
});

test('a changed password, new codes and logging out are each reported as done', async ({
  site,
  lossy,
  browseAs,
}) => {
  const player = await site.register();
  const newPassword = 'one that I will remember';
  const page = await browseAs(player, '/settings');
  await field(page, 'Current Password').fill(player.password);
  await field(page, 'New Password').fill(newPassword);
  await field(page, /^Confirm/).fill(newPassword);
  await button(page, 'Change Password').click();
  await expectToast(page, 'Password changed successfully!');

  await button(card(page, 'Recovery Codes'), /Codes/).click();
  await field(page.getByRole('dialog'), 'Your Password').fill(newPassword);
  await button(page, 'Make Codes').click();
  const code = await page
    .getByRole('list', { name: 'Recovery codes' })
    .getByRole('listitem')
    .last()
    .textContent();
  await button(page, 'I Have Saved Them').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await button(page, 'Log Out Everywhere').click();
  await button(page, 'Log Out').click();
  await expectToast(page, 'Logged out everywhere');
  await site.visitor().post('/api/auth/recover', { username: player.username, code, newPassword });
  expect(new Set(lossy.dropped).size).toBe(4);
});

test('when no answer ever comes the page says so, and sending again doubles nothing', async ({
  site,
  lossy,
  browseAs,
}) => {
  const { pool, players } = await openPool(site, { entrants: 1 });
  const page = await browseAs(players[0], `/pools/${pool.id}`, PHONE);
  await openTab(page, 'Chat');
  lossy.drops = 'all';
  await field(page, 'Message').fill('ok');
  await button(page, 'Send').click();
  await expect(card(page, 'Pool Chat')).toContainText('we cannot tell whether this went through');
  await inspect(page, 'no-answer-chat-phone');

  lossy.drops = 'none';
  for (const count of [1, 2]) {
    await field(page, 'Message').fill('ok');
    await button(page, 'Send').click();
    await expect(field(page, 'Message')).toHaveValue('');
    await expect(messages(page, 'ok')).toHaveCount(count);
  }
});

test('codes that nobody saved void none, and Back does not lose them unasked', async ({
  site,
  browseAs,
}) => {
  const player = await site.register();
  const { username, password } = player;
  const { codes } = await player.post('/api/auth/recovery-codes', { password });
  const page = await browseAs(player, '/wallet');
  await button(page, new RegExp(username)).click();
  await page.getByRole('menuitem', { name: 'Account Settings' }).click();
  await button(card(page, 'Recovery Codes'), /Codes/).click();
  await field(page.getByRole('dialog'), 'Your Password').fill(password);
  await button(page, 'Make Codes').click();
  await expect(button(page, 'I Have Saved Them')).toBeVisible();

  await page.evaluate(() => history.back());
  await expect(page.getByRole('dialog')).toContainText('You have not copied or downloaded');
  await site
    .visitor()
    .post('/api/auth/recover', { username, code: codes[0], newPassword: password });
});

test('a cookie with nothing in local storage is a signed-in user', async ({ site, browseAs }) => {
  const { pool, path, players } = await openPool(site, { entrants: 1 });
  await players[0].put(`${path}/sheet`, winners({ g1: 'home' }));
  const page = await browseAs(players[0], '/icon.svg');
  for (const [address, shown] of [
    ['/wallet', 'Your balance'],
    [`/pools/${pool.id}`, '1 of 3 saved'],
  ]) {
    await page.goto('/icon.svg');
    await page.evaluate(() => localStorage.clear());
    await page.goto(address);
    await expect(page.getByText(shown, { exact: true })).toBeVisible();
  }
});
