import { PLAYERS } from '#testing/fields.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { expectPrize, finishPool, join, processResults, startPool } from './support/journey.ts';
import { whileSavesFail } from './support/link.ts';
import {
  addGames,
  button,
  card,
  expectToast,
  field,
  fillIn,
  inspect,
  openTab,
  standings,
} from './support/pages.ts';

const place = (page, name) => card(page, 'Your Lineup').getByRole('listitem', { name });

async function search(page, text) {
  await field(page, 'Search by name or team').fill(text);
  return page.getByRole('list', { name: 'Players' }).getByRole('button').first();
}

async function choose(page, name, text) {
  await button(place(page, name), 'Choose a player').click();
  await (await search(page, text)).click();
}

test('NFL Fantasy on a phone, from creation to prize', async ({ site, browseAs }) => {
  const [player, rival] = await site.players(2);
  const page = await browseAs(player, '/create-pool', PHONE);
  await startPool(page, 'NFL Fantasy');
  await field(page, 'Points per Reception').selectOption('1');
  await addGames(page, [['Dallas Cowboys', 'Philadelphia Eagles']]);
  const { pool, path, games } = await finishPool(page, player);
  await join(page);
  await rival.enter(pool);
  await rival.put(`${path}/sheet`, { picks: [{ week: 1, place: 'K', playerId: PLAYERS.aubrey }] });

  const admin = await browseAs(site.admin, `/admin?pool=${pool.id}`);
  await button(admin, 'Update Player List').click();
  await field(admin, 'Paste a roster').fill('name,position,team\nPractice Squad,TE,DAL');
  await button(admin, 'Read Pasted Text').click();
  await expect(admin.getByRole('dialog')).toContainText('1 player to add');
  await button(admin, 'Save Players').click();
  await expectToast(admin, 'Player list updated');

  await button(place(page, 'QB'), 'Choose a player').press('Enter');
  await search(page, 'hurts');
  await page.keyboard.press('Enter');
  await expect(button(place(page, 'QB'), /^Jalen Hurts/)).toBeFocused();
  await button(place(page, 'WR1'), 'Choose a player').press('Enter');
  await search(page, 'lamb dal');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(button(place(page, 'WR1'), /^CeeDee Lamb/)).toBeFocused();
  // Added since this page was opened.
  await choose(page, 'TE', 'practice squad');
  await button(place(page, 'FLEX'), 'Choose a player').click();
  await expect(await search(page, 'ceedee')).toContainText('Your WR1');
  await expect(await search(page, 'kelce')).toContainText('No game this week');
  await expect(await search(page, 'eagles')).toContainText(/vs DAL · locks/);
  await expect(await search(page, '')).toContainText('RB · DAL');
  await inspect(page, 'player-chooser-phone');
  await (await search(page, 'saquon')).click();
  await page.reload();
  await button(page, 'Submit Lineup').click();
  await expect(card(page, 'Your Lineup')).toContainText('4 of 8 saved');
  await inspect(page, 'lineup-phone');

  await whileSavesFail(page, async () => {
    await button(page, 'Remove Jalen Hurts').click();
    await site.goTo(games[0].gameTime);
  });
  await expectToast(page, /Not saved: Nobody as Week \d+ QB/);
  await field(admin, /^Dallas Cowboys/).selectOption('complete');
  await expect(admin.getByText(/^5 picked players have no statistics/)).toBeVisible();
  await button(admin, /^Process .* Results$/).click();
  await expectToast(admin, 'Check the warning');
  await field(admin, /^Dallas Cowboys/).selectOption('pending');
  await expect(button(admin, 'Mark All Locked Games Complete')).toBeDisabled();
  await button(admin, 'Import Statistics').click();
  await fillIn(
    admin,
    'statistics',
    'Player\tPass Yds\tRec\tRec Yds\nJalen Hurts\t152\nCeeDee Lamb\t0\t7\t110',
  );
  await expect(admin.getByText('0 lines saved, 2 to process')).toBeVisible();
  await button(admin, 'Mark All Locked Games Complete').click();
  await expect(
    admin.getByText(/score nothing: Brandon Aubrey \(K\), Practice Squad \(TE\), Saquon/),
  ).toBeVisible();
  await inspect(admin, 'fantasy-missing-lines');
  await field(admin, /^Dallas Cowboys/).selectOption('pending');
  await button(admin, "Type a Player's Line").click();
  await (await search(admin, 'aubrey')).click();
  await field(admin, 'Field goals of 50 yards or more').fill('2');
  await inspect(admin, 'line-dialog');
  await button(admin, 'Use This Line (10.00)').click();
  // Someone else enters another of his statistics meanwhile, and it must survive.
  await site.admin.post(`${path}/results`, {
    week: games[0].week,
    statistics: { [PLAYERS.aubrey]: { extraPoints: 2 } },
  });
  await expect(button(admin, /^Brandon Aubrey/)).toContainText('2 extra points');
  await inspect(admin, 'admin-fantasy');
  await processResults(admin);
  await expect(place(page, 'WR1')).toContainText(/18\.00.*7 receptions7\.00.*110 receiving yards/);
  await openTab(page, 'Leaderboard');
  await expect(standings(page)).toHaveText([/\(you\).*24\.08 pts/, /12 pts/]);
  await openTab(page, 'Everyone');
  await expect(card(page, "Everyone's Picks")).toContainText(/Aubrey|Hurts/);
  await inspect(page, 'lineup-scored-phone');

  await button(admin, 'Mark All Locked Games Complete').click();
  await field(admin, 'Complete without statistics').click();
  await processResults(admin, `${player.username} 2,000 sats`);
  await expectPrize(page, player, '2,000 sats');

  await site.admin.post('/api/admin/nfl-players', 'name,position,team\nJalen Hurts,QB,BUF');
  await openTab(page, 'Picks');
  await page.reload();
  await expect(place(page, 'QB')).toContainText('PHI vs DAL');
});
