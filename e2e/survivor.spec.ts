import { TestClock } from '#testing/clock.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import {
  expectPrize,
  finishPool,
  join,
  payInvoice,
  processResults,
  startPool,
} from './support/journey.ts';
import { whileSavesFail } from './support/link.ts';
import { button, card, expectToast, field, inspect, openTab } from './support/pages.ts';

test.describe('late in the season', () => {
  test.use({ siteOptions: { clock: new TestClock('2026-12-25T15:00:00Z') } });

  test('Survivor on the bundled schedule, through a paid rebuy, to the prize', async ({
    site,
    browseAs,
  }) => {
    const [player, rival] = await site.players(2);
    const page = await browseAs(player, '/create-pool', PHONE);
    await startPool(page, 'NFL Survivor');
    await expect(field(page, 'Week')).toHaveValue('Week 17');
    await field(page, 'Allow Rebuy').check();
    await expect(field(page, 'Rebuy Deadline Week')).toHaveValue('17');
    await expect(card(page, 'Games')).toContainText('32 games');
    await button(page, 'Import Full Season').click();
    await expectToast(page, /2026 NFL Schedule Imported.*Added 32 real NFL games across 2 weeks!/);
    await button(page, 'Collapse All').click();
    await inspect(page, 'create-survivor-phone');
    const { pool, path, games } = await finishPool(page, player);
    await join(page);
    await rival.enter(pool);

    await button(page, /Jets/).click();
    await button(page, 'Submit Pick').click();
    await expectToast(page, 'Pick Submitted!');
    await button(page, /Jets/).click();
    await expectToast(page, 'Same Pick');
    await button(page, /Browns/).click();
    await button(page, 'Update Pick').click();
    await expectToast(page, 'Pick Updated!');
    await inspect(page, 'survivor-phone');
    await rival.post(`${path}/picks`, { week: 17, pick: 'IND' });

    await whileSavesFail(page, async () => {
      await button(page, /Jets/).click();
      await site.goTo(games[15].gameTime);
    });
    await expectToast(page, 'Not saved: New York Jets in Week 17.');
    await button(page, /Browns/).click();
    await expectToast(page, 'Pick Locked');
    const admin = await browseAs(site.admin, `/admin?pool=${pool.id}`);
    await field(admin, 'Indianapolis Colts').selectOption('win');
    await expect(field(admin, 'Cleveland Browns')).toHaveValue('loss');
    await processResults(admin);
    await expect(card(admin, 'Player Picks Preview')).toContainText(/Eliminated.*Safe/);
    await inspect(admin, 'admin-survivor');

    await expect(page.getByText('You were eliminated in Week 17.')).toBeVisible();
    await expect(button(page, 'Rebuy for 1,000 sats')).toBeVisible();
    await inspect(page, 'rebuy-phone');
    await button(page, 'Rebuy for 1,000 sats').click();
    await payInvoice(page, 'Rebuy Successful!');
    await expect(button(page, /Browns.*Used in Week 17/)).toBeDisabled();
    await button(page, /Bills/).click();
    await button(page, 'Submit Pick').click();
    await expectToast(page, 'Buffalo Bills in Week 18');

    // The rival forgets to pick.
    await site.goTo(games.at(-1).gameTime);
    await field(admin, 'Week').selectOption('Week 18');
    await field(admin, 'Buffalo Bills').selectOption('win');
    await field(admin, 'Week').selectOption('Week 17');
    await button(admin.getByRole('dialog', { name: 'Leave without saving?' }), 'Stay').click();
    await processResults(admin);

    await expectPrize(page, player, '3,000 sats');
    await openTab(page, 'Everyone');
    await expect(page.getByRole('row')).toHaveText([
      /Week 17Week 18/,
      /CLE L.*rebuy.*BUF W/,
      /IND W.*No pick/,
    ]);
    await button(card(page, 'How the Pool Picked'), 'Show').click();
    await expect(card(page, 'How the Pool Picked')).toContainText('Right: Buffalo Bills100%');
    await inspect(page, 'survivor-done-phone');
    await admin.goto('/leaderboard');
    await expect(field(admin, 'Still In The Game')).toContainText(player.username);
    await expect(field(admin, 'Eliminated')).toContainText(rival.username);
    await inspect(admin, 'leaderboards-desktop');
  });
});

test.describe('after the last bundled season', () => {
  test.use({ siteOptions: { clock: new TestClock('2027-05-01T15:00:00Z') } });

  test('a Survivor pool with no games offers all 32 teams, and ends in a split', async ({
    site,
    browseAs,
  }) => {
    const [player, rival] = await site.players(2);
    const page = await browseAs(player, '/create-pool');
    await startPool(page, 'NFL Survivor');
    await expect(field(page, 'Week')).toHaveValue('Week 1');
    await expect(page.getByText('no open weeks left to import')).toBeVisible();
    const { pool, path } = await finishPool(page, player);
    await join(page);
    await rival.enter(pool);

    const teams = card(page, 'Your Pick').locator('[aria-pressed]');
    await expect(teams).toHaveCount(32);
    await expect(button(page, 'Submit Pick')).toBeDisabled();
    await inspect(page, 'survivor-desktop');

    await button(page, /Jets/).click();
    await button(card(page, 'Your Pick'), 'Next week').click();
    await expect(button(page, /Jets.*Used in Week 1/)).toBeDisabled();
    await button(page, /Bears/).click();
    await page.reload();
    await expect(card(page, 'Your Teams')).toContainText(/Jets.*Week 1.*Bears.*Week 2/);

    for (const each of [player, rival]) await each.post(`${path}/picks`, { week: 1, pick: 'BUF' });
    await site.admin.post(`${path}/results`, { week: 1, results: { BUF: 'win' } });
    await rival.put(`${path}/split`, { agree: true });
    await expect(card(page, 'Split the Prize Pool')).toContainText('1 of 2 agree');
    await button(page, 'Agree to Split').click();
    await expect(page.getByRole('dialog')).toContainText('1,000 sats. This cannot be undone.');
    await button(page, 'Agree').click();
    await expectPrize(page, player, '1,000 sats');
  });
});
