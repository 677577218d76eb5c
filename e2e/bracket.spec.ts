import { asResults, nbaField, ncaaField, sheetForm, wholeBracket } from '#testing/fields.ts';
import { openPool } from '#testing/pools.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { expectPrize, finishPool, join, processResults, startPool } from './support/journey.ts';
import {
  button,
  card,
  field,
  fillIn,
  group,
  inspect,
  openTab,
  standings,
} from './support/pages.ts';

const asLines = (teams) => teams.map((team) => Object.values(team).join(', ')).join('\n');

test('March Madness on a desktop, from a pasted field to the prize', async ({ site, browseAs }) => {
  const [player, rival] = await site.players(2);
  const teams = ncaaField();
  const page = await browseAs(player, '/create-pool');
  await startPool(page, 'March Madness Bracket');
  await fillIn(page, 'teams', asLines(teams.slice(0, 32)).replace('East, 9,', 'East, 99,'));
  await expect(page.getByText('Row 9: "99" is not a seed from 1 to 16')).toBeVisible();
  await page.locator('summary', { hasText: /^South/ }).click();
  await field(page, 'South 1 seed').fill('South 1');
  await fillIn(page, 'teams', asLines(teams.slice(33)));
  await expect(page.getByText('Read 31 teams. Of those already here, kept 32.')).toBeVisible();
  await expect(page.getByText('East has no 9 seed')).toBeVisible();
  await field(page, 'East 9 seed').fill('East 9');
  await field(page, 'Pick Deadline (ET)').fill('2026-09-03T12:00');
  await button(page, 'Create Lightning Pool').click();
  await expect(page.getByText('Choose which regions meet')).toBeVisible();
  await field(page, 'In the Final Four, East plays').selectOption('Midwest');
  await expect(page.getByText('The field is complete')).toBeVisible();
  await inspect(page, 'create-bracket');
  const { pool, path } = await finishPool(page, player);

  await page.getByRole('link', { name: 'Rules' }).click();
  await expect(page.getByText('A perfect bracket scores 192.')).toBeVisible();
  await expect(page.getByText('East plays Midwest, and South plays West.')).toBeVisible();
  await inspect(page, 'rules');
  await page.getByRole('link', { name: 'Back to Pool' }).click();
  await join(page);
  await rival.enter(pool);
  await rival.put(`${path}/sheet`, { picks: wholeBracket(teams, 'bottom') });

  const mine = card(page, 'Your Bracket');
  await button(mine, 'Fill with Favorites').click();
  await expect(mine).toContainText('63 of 63 saved');
  // The champion loses its first game, and so the five after it.
  await button(group(mine, 'Round of 64, East, game 1'), '16 East 16').click();
  await expect(mine).toContainText('58 of 63 saved');
  await page.reload();
  await expect(mine).toContainText('58 of 63 saved');
  await button(group(mine, 'Round of 32, East, game 1'), '16 East 16').click();
  await button(mine, 'Fill with Favorites').click();
  await expect(mine).toContainText('Your champion: Midwest 1');
  await expect(field(mine, /^Tiebreaker/)).toBeFocused();
  await page.keyboard.type('140\n');
  await expect(mine.getByRole('status')).toHaveText(/63 of 63 saved$/);
  await inspect(page, 'bracket-open');

  await site.goTo('2026-09-03T16:00Z');
  const admin = await browseAs(site.admin, `/admin?pool=${pool.id}`);
  await button(group(admin, 'Round of 64, East, game 1'), '1 East 1').click();
  await button(group(admin, 'Round of 64, East, game 2'), '8 East 8').click();
  await button(group(admin, 'Round of 64, East, game 3'), '12 East 12').click();
  await inspect(admin, 'admin-bracket');
  await processResults(admin);
  await expect(mine).toContainText(/Most possible188.*1 right2 wrong1 already out59 to play/);
  await expect(standings(page).first()).toContainText(/\(you\).*188 possible/);
  await expect(group(mine, 'Round of 32, East, game 2')).toContainText('East 5, already out');
  await inspect(page, 'bracket-locked');

  await admin.goto(`/pools/${pool.id}/edit`);
  await expect(admin.getByText('Picks have locked')).toBeVisible();
  for (const input of ['East 1 seed', 'Pick Deadline (ET)'])
    await expect(field(admin, input)).toBeDisabled();

  await site.admin.post(`${path}/results`, asResults(wholeBracket(teams)));
  await expectPrize(page, player, '2,000 sats');
});

test('an NBA bracket is filled round by round on a phone', async ({ site, browseAs }) => {
  const teams = nbaField();
  const form = sheetForm(site.clock, 'nba-bracket', teams);
  const { pool, path, players, results } = await openPool(site, { entrants: 2, ...form });
  const [player, rival] = players;
  const real = wholeBracket(teams, 'top', 5);
  await rival.put(`${path}/sheet`, { picks: real.slice(0, 1) });

  const page = await browseAs(player, `/pools/${pool.id}`, PHONE);
  const mine = card(page, 'Your Bracket');
  for (const next of ['Conference Semifinals', 'Conference Finals', 'NBA Finals', undefined]) {
    await expect(mine.getByRole('group').first()).toBeVisible();
    for (const series of await mine.getByRole('group').all()) {
      await series.getByRole('button').first().tap();
      await button(series, 'In 5 games').tap();
    }
    if (!next) break;
    await button(mine, next).tap();
    await expect(mine.getByRole('heading', { name: next })).toBeFocused();
  }
  await expect(mine).toContainText('15 of 15 saved');
  await inspect(page, 'bracket-phone');

  await site.goTo(form.setup.pickDeadline);
  await results(asResults(real.slice(0, -1)));
  const everyone = card(page, "Everyone's Picks");
  await openTab(page, 'Everyone');
  await field(everyone, 'Player').selectOption({ index: 1 });
  await expect(everyone).toContainText(/Points3.*ChampionNot picked/);
  await everyone.getByText('How the Pool Picked').tap();
  await expect(everyone).toContainText('2 locked picks');
  await inspect(page, 'bracket-locked-phone');

  const admin = await browseAs(site.admin, `/admin?pool=${pool.id}`);
  await button(group(admin, 'NBA Finals'), `1 ${teams[0].team}`).click();
  await button(group(admin, 'NBA Finals'), 'In 5 games').click();
  await field(admin, /^Tiebreaker answer/).fill('194');
  await inspect(admin, 'admin-nba-bracket');
  await processResults(admin);
  await expectPrize(page, player, '2,000 sats');
  await openTab(page, 'Leaderboard');
  await expect(standings(page).first()).toContainText('96 pts');
});
