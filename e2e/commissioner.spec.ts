import { HOUR } from '#domain/time/display.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import {
  expectPrize,
  finishPool,
  processResults,
  startPool,
  submitPicks,
} from './support/journey.ts';
import {
  addGames,
  button,
  card,
  expectToast,
  field,
  group,
  inspect,
  openTab,
  register,
  scan,
  standings,
} from './support/pages.ts';

test.use({ siteOptions: { settings: { PAYOUT_REVIEW_MINUTES: '60' } } });

test('invite, register, pay, pick, a result, a dispute, the payout and a rerun', async ({
  site,
  browseAs,
  openBrowser,
}) => {
  const creator = await site.register('commissioner');
  const host = await browseAs(creator, '/create-pool');
  await startPool(host, "NFL Pick 'Em", 'Office <b>');
  await field(host, 'Private Pool').check();
  await field(host, 'I Will Enter Results').check();
  await addGames(host, [['Dallas Cowboys', 'Philadelphia Eagles']]);
  const { pool, path, games } = await finishPool(host, creator);
  await creator.enter(pool);
  await creator.put(`${path}/sheet`, { picks: [{ gameId: games[0].id, pick: 'home' }] });
  await button(host, 'Invite').click();
  const link = await scan(host.getByRole('img', { name: 'QR code of the invite link' }));
  await expect(field(host, 'Invite link')).toHaveValue(link);
  await inspect(host, 'invite-dialog');
  await button(host, 'Close').click();

  const guest = await openBrowser(site.url, PHONE);
  await guest.goto(link);
  await expect(guest.getByRole('heading', { name: 'Office <b>' })).toBeVisible();
  await inspect(guest, 'invite-phone');
  await register(guest, 'newcomer');
  await expect(guest.getByRole('dialog')).toContainText("The creator enters this pool's results");
  await button(guest, 'Pay with Wallet').click();
  await button(guest, /Cowboys/).click();
  await submitPicks(guest);
  await openTab(guest, 'Details|Manage');
  await field(guest, 'Team Name').fill('<b>=1+1');
  await button(card(guest, 'Your Entry'), 'Save').click();
  await expect(standings(host).last()).toContainText('<b>=1+1');

  await site.goTo(games[0].gameTime);
  await host.getByRole('link', { name: 'Enter Results' }).click();
  const winner = (page) => field(group(page, 'Dallas Cowboys @ Philadelphia Eagles'), 'Winner');
  await winner(host).selectOption('home');
  await expect(host.getByText(/^Select the/)).toHaveCount(0);
  await inspect(host, 'creator-results');
  await processResults(host);

  await button(guest, 'Dispute a Result').click();
  await field(guest, 'What is wrong?').fill('Dallas won 24-20');
  await expect(field(guest, 'Result')).toHaveAccessibleDescription(/Philadelphia Eagles won/);
  await inspect(guest, 'dispute-phone');
  await button(guest, 'Send Dispute').click();
  await expect(host.getByRole('main').getByText('A result is disputed')).toBeVisible();
  await site.goTo(site.clock.in(2 * HOUR));
  await inspect(guest, 'disputed-phone');

  const admin = await browseAs(site.admin, '/admin');
  await card(admin, 'Open Disputes').getByRole('link').click();
  await winner(admin).selectOption('away');
  await processResults(admin);
  await inspect(admin, 'admin-disputes');
  await button(admin, 'Uphold').click();
  await button(admin, 'Decide').click();
  await expectToast(admin, 'Dispute upheld');
  await site.goTo(site.clock.in(HOUR));
  await expectPrize(guest, { username: 'newcomer' }, '2,000 sats');

  await host.goto(`/pools/${pool.id}`);
  await host.getByRole('link', { name: 'Run It Again' }).click();
  await expect(field(host, 'Week')).toHaveValue('Week 2');
  const again = await finishPool(host, creator);
  expect(again.pool).toMatchObject({ visibility: 'private', resultsBy: 'creator', lastWeek: 2 });
  expect(again.games).toHaveLength(16);
  await expect(guest.getByText(/^New notification: .*Play again/)).toBeAttached();
  await button(guest, /^Notifications/).click();
  await button(guest, /Play again\?/).click();
  await expect(card(guest, 'Join Pool')).toBeVisible();
  await button(card(host, 'Season Table'), 'Show').click();
  await expect(card(host, 'Season Table')).toContainText('newcomerPlayed 1 · Won 2,000 sats');
});
