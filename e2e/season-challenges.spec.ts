import { CLUBS, PLAYOFF_TEAMS, recordsOf, sweptPlayoffs } from '#testing/fields.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import {
  expectPrize,
  finishPool,
  join,
  processResults,
  startPool,
  submitPicks,
} from './support/journey.ts';
import { whileSavesFail } from './support/link.ts';
import { button, card, expectToast, field, fillIn, group, inspect } from './support/pages.ts';
import { dragByMouse, dragByTouch, moveByKeyboard } from './support/ranking.ts';

test('the MLB Season Challenge, from a file of lines to the prize', async ({ site, browseAs }) => {
  const [player, rival] = await site.players(2);
  const page = await browseAs(player, '/create-pool', PHONE);
  await startPool(page, 'MLB Season Challenge');
  const file = ['Team;Line', ...CLUBS.map((club) => `${club};80,5`)].join('\r\n');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'lines.csv', mimeType: 'text/csv', buffer: Buffer.from(file) });
  await button(page, 'Fill In 30 Teams').click();
  await expect(field(page, 'Yankees')).toHaveValue('80.5');
  await field(page, 'Yankees').fill('91.5');
  await field(page, 'Pick Deadline (ET)').fill('2026-09-03T12:00');
  await inspect(page, 'create-lines-phone');
  const { pool, path } = await finishPool(page, player);
  await join(page);
  await rival.enter(pool);

  await button(group(page, 'New York Yankees'), 'Over 91.5').click();
  await button(group(page, 'New York Yankees'), 'Best bet').click();
  await button(group(page, 'Colorado Rockies'), 'Under 80.5').click();
  await submitPicks(page);
  await expect(page.getByText('2 of 30 saved, 1 of 5 best bets')).toBeVisible();
  await inspect(page, 'over-under-phone');

  await whileSavesFail(page, async () => {
    await button(group(page, 'Boston Red Sox'), 'Over 80.5').click();
    await site.goTo('2026-09-03T16:00Z');
  });
  await expectToast(page, 'Not saved: Boston Red Sox.');
  const admin = await browseAs(site.admin, `/admin?pool=${pool.id}`);
  await button(admin, 'Import Records').click();
  await fillIn(admin, 'records', 'Yankees 48-33\nRockies 20-90');
  await expect(field(admin, 'New York Yankees losses')).toHaveValue('33');
  await expect(admin.getByText('losses', { exact: true }).first()).toBeVisible();
  await inspect(admin, 'admin-records');
  await processResults(admin);
  await expect(page.getByText('Line 91.5 · 48-33 · pace 96')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Points settled1On pace for3');
  await inspect(page, 'pace-phone');

  await site.admin.post(
    `${path}/results`,
    recordsOf(CLUBS, (at) => ({ wins: 92, losses: at === 0 ? 30 : 70 })),
  );
  await field(admin, 'The season is final').click();
  await expect(admin.getByText(`1 club is short of 162 games: ${CLUBS[0]} (92-30).`)).toBeVisible();
  await button(admin, 'Process Season Results').click();
  await expectToast(admin, 'Check the warning');
  await field(admin, 'The season was cut short').click();
  await processResults(admin, `${player.username} 2,000 sats`);
  await expectPrize(page, player, '2,000 sats');
});

test('the NBA Points Challenge, with its teams added later and ranked in every way', async ({
  site,
  browseAs,
}) => {
  const [player, rival] = await site.players(2);
  const page = await browseAs(player, '/create-pool');
  await startPool(page, 'NBA Points Challenge');
  const { pool, path } = await finishPool(page, player);
  await join(page);
  await rival.enter(pool);
  const phone = await browseAs(rival, `/pools/${pool.id}`, PHONE);
  await expect(phone.getByText('The teams are not in yet').first()).toBeVisible();

  await page.getByRole('link', { name: /^Edit/ }).click();
  await fillIn(page, 'teams', PLAYOFF_TEAMS.join('\n'));
  await expect(card(page, 'Playoff Teams')).toContainText('16 teams');
  await field(page, 'Pick Deadline (ET)').fill('2026-09-03T12:00');
  await inspect(page, 'edit-playoff-teams');
  await button(page, /^(Save|Update)/).click();
  await expectToast(page, /updated/i);

  const [first, second, third, fourth] = PLAYOFF_TEAMS;
  const value = (scope, team) => field(scope, `Value for ${team}`);
  await dragByMouse(page, third, first);
  await expect(value(page, third)).toHaveValue('16');
  await moveByKeyboard(page, fourth, 'ArrowUp');
  await expect(value(page, fourth)).toHaveValue('14');
  // The page asks before leaving only while a save is unanswered, so saves are held until it does.
  let holding = true;
  await page.route('**/sheet*', (route) => (holding ? undefined : route.continue()));
  await value(page, first).selectOption('1');
  const leaving = page.waitForEvent('dialog').then((asked) => {
    holding = false;
    return asked.accept();
  });
  await Promise.all([leaving, page.reload()]);
  await expect(value(page, second)).toHaveValue('14');
  await submitPicks(page);
  await inspect(page, 'ranking');

  await dragByTouch(phone, first, third);
  await expect(value(phone, first)).toHaveValue('14');
  await submitPicks(phone);
  await inspect(phone, 'ranking-phone');

  await site.goTo('2026-09-03T16:00Z');
  await site.admin.post(
    `${path}/results`,
    sweptPlayoffs((at) => at - 2),
  );
  await expect(page.getByText('16 wins × 16')).toBeVisible();
  await expectPrize(page, player, '2,000 sats');
});
