import { startSmtp } from '#testing/smtp.ts';
import { MINUTE } from '#domain/time/display.ts';
import { eventually } from '#testing/socket.ts';
import { startLnd } from '#testing/lnd/double.ts';
import { namingPayer } from '#server/money/payments/payer-name.ts';
import { PASSWORD, startSite } from '#testing/site.ts';
import { button, card, expectToast, field, inspect, logIn, register } from './support/pages.ts';
import { openWeekly } from '#testing/weekly.ts';
import { readSettings } from '#server/settings.ts';
import { SystemClock } from '#testing/clock.ts';
import { markRestored } from '#server/operator/backup/after-restore.ts';
import { expect, PHONE, test, WEB_ROOT } from './support/fixtures.ts';

const goTo = (page, name) =>
  page.getByRole('navigation', { name: 'Administration' }).getByRole('link', { name }).click();

test("the administrator's home shows what needs them as it happens", async ({ site, browseAs }) => {
  const { reach } = await openWeekly(site, { weeks: 1 });
  const page = await browseAs(site.admin, '/admin', PHONE);
  const needs = card(page, 'What Needs Me');
  await expect(needs).toContainText(/Nothing needs you now.*Last backupNone recorded/);
  await reach('1b');
  await site.admin.put('/api/admin/withdrawals/paused', { paused: true });
  await expect(needs).toContainText(/Withdrawals are paused.*Urgent.*Sunday Sats/);
  await inspect(page, 'needs-phone');
  await needs.getByRole('link', { name: /Sunday Sats/ }).click();
  await expect(field(page, 'Week')).toHaveValue('Week 1');
});

test.describe('with every first answer lost', () => {
  test.use({ losesAnswers: true });

  test('an administrator finds a player, adjusts their balance once and suspends them', async ({
    site,
    browseAs,
  }) => {
    const player = await site.register('Ada');
    await player.deposit(500);
    const theirs = await browseAs(player, '/wallet', PHONE);
    const page = await browseAs(site.admin, '/admin/people');
    const dialog = page.getByRole('dialog');
    await field(page, 'Username or email').fill('ada');
    await page.getByRole('link', { name: /^Ada/ }).click();

    await button(page, 'Adjust Balance').click();
    await field(dialog, 'Amount in sats').fill('600');
    await field(dialog, 'Reason').fill('Paid twice <by mistake>');
    await button(dialog, 'Transfer').click();
    await expect(dialog).toContainText('Choose whether to add or take');
    await field(dialog, 'Direction').selectOption('take');
    await button(dialog, 'Transfer').click();
    await expect(dialog).toContainText('Ada has only 500 sats');
    await inspect(page, 'adjust-desktop');
    await field(dialog, 'Amount in sats').fill('200');
    await button(dialog, 'Transfer').click();
    await expect(card(page, 'Account')).toContainText('300 sats');
    await expect(card(theirs, 'Statement')).toContainText(
      /Adjustment by the operatorPaid twice <by mistake>.*−200/,
    );

    await button(page, 'Suspend').click();
    await field(dialog, 'Reason').fill('Spam in chat');
    await button(dialog, 'Suspend').click();
    await expect(theirs.getByRole('complementary', { name: 'Suspension' })).toContainText(
      'Spam in chat',
    );
    await inspect(theirs, 'suspended-phone');
    await expect(dialog).toHaveCount(0);
    await inspect(page, 'person-desktop');

    await goTo(page, 'Log');
    await expect(page.getByRole('main').getByRole('listitem')).toHaveText([
      /^Suspended Ada/,
      /^Took 200 sats/,
    ]);
    await inspect(page, 'log-desktop');
  });
});

test("the site's name and rules reach an open page, and a second tab undoes nothing", async ({
  site,
  browseAs,
  openBrowser,
}) => {
  const visitor = await openBrowser(site.url, PHONE);
  await visitor.goto('/auth');
  const [page, second] = [
    await browseAs(site.admin, '/admin/site'),
    await browseAs(site.admin, '/admin/site', PHONE),
  ];
  await field(second, 'Deposit cap, in sats').fill('50,000');

  await field(page, 'Site name').fill('Bitcoin Meetup Pools of the North');
  await field(page, 'Age notice').fill('You must be 21 or older.');
  await field(page, 'Terms').fill('No refunds after kickoff.');
  await field(page, 'Registration').selectOption('invite');
  await field(page, 'Largest pool, in entries').fill('lots');
  await button(page, 'Save Settings').click();
  await expect(field(page, 'Largest pool, in entries')).toHaveAttribute('aria-invalid', 'true');
  await field(page, 'Largest pool, in entries').fill('200');
  await button(page, 'Save Settings').click();
  const link = await field(page, "The site's invite link").inputValue();
  await inspect(page, 'site-desktop');
  await button(second, 'Save Settings').click();
  await expectToast(second, 'Site settings saved');
  await inspect(second, 'site-phone');
  expect((await site.admin.get('/api/admin/site')).settings).toMatchObject({
    registration: 'invite',
    largestPool: 200,
    depositCap: { sats: 50_000, days: 30 },
  });

  await expect(visitor).toHaveTitle(/Bitcoin Meetup Pools/);
  await visitor.getByRole('tab', { name: 'Register' }).click();
  await expect(field(visitor, 'Invite link')).toBeVisible();
  await inspect(visitor, 'by-invite-phone');
  await visitor.goto(link);
  await register(visitor, 'newcomer');
  await visitor.getByRole('link', { name: 'Terms' }).click();
  await expect(visitor.getByRole('main')).toContainText('No refunds after kickoff.');
});

test('a player confirms an address, and unsubscribes from a mail with no login', async ({
  openBrowser,
}) => {
  const smtp = await startSmtp();
  const site = await startSite({ webRoot: WEB_ROOT, settings: smtp.settings });
  try {
    const page = await openBrowser(site.url, PHONE);
    await page.goto('/settings');
    await register(page, 'reader');
    await field(page, 'Email (optional)').fill('reader@example.test');
    await button(page, 'Save Email').click();
    await expect(card(page, 'Mail')).toContainText('Not confirmed');
    const mailbox = await openBrowser(site.url, PHONE);
    const follow = async (link) =>
      mailbox.goto((await eventually(() => link.exec(smtp.mails.at(-1)?.text)))[0]);
    await follow(/http\S+confirm\S+/);
    await button(mailbox, 'Confirm It').click();
    await expect(field(page, 'Security notices')).toBeChecked();

    const reader = await site.visitor().signIn('login', 'reader', PASSWORD);
    await reader.post('/api/auth/recovery-codes', { password: PASSWORD });
    await follow(/http\S+unsubscribe\S+/);
    await button(mailbox, 'Unsubscribe').click();
    await expect(field(page, 'Security notices')).not.toBeChecked();
    await inspect(page, 'mail-phone');
  } finally {
    await site.stop();
    smtp.stop();
  }
});

test('after a restore, withdrawals resume only once each payment is assigned', async ({
  openBrowser,
}) => {
  const lnd = await startLnd(new SystemClock());
  const options = {
    webRoot: WEB_ROOT,
    clock: lnd.clock,
    settings: { ...lnd.settings, LOG_LEVEL: 'silent' },
  };
  let site = await startSite(options);
  try {
    const ada = await site.register('Ada');
    await site.stop();
    await markRestored(readSettings(site.store), lnd.clock.in(-MINUTE));
    const { r_hash } = lnd.invoices.add({
      value_msat: 900_000,
      memo: namingPayer('Stackwins deposit', ada),
      expiry: 60,
    });
    lnd.invoices.settle({ paymentHash: r_hash.toString('hex') });
    lnd.balanceMsat = 100_000;
    site = await startSite({ ...options, store: site.store });

    const page = await openBrowser(site.url, PHONE);
    await page.goto('/admin/funds');
    await logIn(page, site.admin);
    await field(page, 'Pause withdrawals').click();
    await expectToast(page, 'Assign each before withdrawals resume');
    await inspect(page, 'unbooked-phone');
    await button(page, 'Assign').click();
    const dialog = page.getByRole('dialog');
    await button(dialog, /^Ada/).click();
    await inspect(page, 'assign-phone');
    await button(dialog, 'Assign').click();
    await expect(card(page, 'Payments the Books Lack')).toContainText(
      'nothing that the books lack',
    );

    await expect(card(page, 'The Node')).toContainText('hold less than is owed');
    await field(page, 'Pause withdrawals').click();
    await button(dialog, 'Resume Anyway').click();
    await expect(dialog).toContainText('The node holds less than is owed.');
    await button(dialog, 'Resume Anyway').click();
    await expect(field(page, 'Pause withdrawals')).not.toBeChecked();
  } finally {
    await site.stop();
    lnd.stop();
  }
});
