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
import { button, expectToast, field, inspect, openTab, standings } from './support/pages.ts';

async function addSeries(page, [team1, team2], round, seriesId, deadline) {
  await button(page, 'Add Series').click();
  await field(page, 'Team 1').fill(team1);
  await field(page, 'Team 2').fill(team2);
  await field(page, 'Round').selectOption(round);
  await expect(field(page, 'Series ID')).toHaveValue(seriesId);
  await button(page, 'Save Series').click();
  await expectToast(page, 'Please fill in all required fields including pick deadline.');
  await field(page, 'Pick Deadline (ET)').fill(deadline);
  await inspect(page, 'series-form-phone');
  await button(page, 'Save Series').click();
  await expectToast(page, 'Series created');
}

test('the MLB playoff challenge, round by round, from creation to prize', async ({
  site,
  browseAs,
}) => {
  const [player, rival] = await site.players(2);
  const page = await browseAs(player, '/create-pool', PHONE);
  await startPool(page, 'MLB Playoff Points Challenge');
  await expect(page.getByText('Each round offers 12 points')).toBeVisible();
  const { pool, path } = await finishPool(page, player);
  const admin = await browseAs(site.admin, `/admin?pool=${pool.id}`);
  await expect(admin.getByText('No series data available for this pool.')).toBeVisible();

  await addSeries(page, ['Tigers', 'Astros'], 'Wild Card Round', 'WC-1', '2026-10-01T13:00');
  await button(page, 'Edit Tigers vs Astros').click();
  await field(page, 'Team 2').fill('Guardians');
  await button(page, 'Save Series').click();
  await expectToast(page, 'Series updated');
  await join(page);
  await rival.enter(pool);
  await rival.post(`${path}/picks/mlb-playoff`, {
    picks: [{ seriesId: 'WC-1', seriesWinner: 'Tigers', gamesInSeries: 2 }],
  });
  await button(page, /^Detroit/).click();
  await expect(button(page, 'In 3 games')).toHaveAttribute('aria-pressed', 'true');
  await submitPicks(page);

  await whileSavesFail(page, async () => {
    await button(page, 'In 2 games').click();
    await site.goTo('2026-10-03T12:00Z');
  });
  await expectToast(page, 'Too late');
  await expect(page.getByText('Deadline passed').first()).toBeVisible();
  await field(admin, 'Series Winner').selectOption('Tigers');
  await button(admin, 'Process MLB Playoff Results').click();
  await expectToast(admin, 'Choose how many games it took: Tigers vs Guardians');
  await field(admin, 'Games in Series').selectOption('2');
  await processResults(admin);
  await openTab(page, 'Leaderboard');
  await expect(standings(page)).toHaveText([/3 pts/, /\(you\).*2 pts/]);

  await openTab(page, 'Picks');
  await addSeries(page, ['Tigers', 'Dodgers'], 'World Series', 'WS-1', '2026-10-24T20:00');
  await button(page, /^Los Angeles/).click();
  await button(page, 'In 5 games').click();
  await submitPicks(page);
  await inspect(page, 'mlb-phone');

  await site.goTo('2026-10-31T12:00Z');
  await field(admin, 'Series Winner').last().selectOption('Dodgers');
  await field(admin, 'Games in Series').last().selectOption('5');
  await inspect(admin, 'admin-mlb');
  await processResults(admin, `${player.username} 2,000 sats`);
  await expectPrize(page, player, '2,000 sats');
  await openTab(page, 'Leaderboard');
  await expect(standings(page).first()).toContainText('14 pts');
});
