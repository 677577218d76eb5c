import { DAY } from '#domain/time/display.ts';
import { game, openPool, winners } from '#testing/pools.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { finishPool } from './support/journey.ts';
import { addGames, balance, button, card, expectToast, field, inspect } from './support/pages.ts';

test('the create form shows every fault at once, where it can be seen, until it is put right', async ({
  site,
  browseAs,
}) => {
  const creator = await site.register();
  const page = await browseAs(creator, '/create-pool', PHONE);
  await field(page, 'Entry Fee (sats)').fill('50');
  await field(page, 'Max Participants').fill('51');
  await field(page, '2nd Place (%)').fill('10');
  await expect(page.getByText('Total: 110% (Must equal 100%)')).toBeVisible();
  await button(page, 'Create Lightning Pool').click();
  for (const fault of [
    /^Pool name is required/,
    /^Regular pools need minimum/,
    /^Maximum 50/,
    /^Prize percentages must/,
  ]) {
    await expect(page.getByText(fault)).toBeVisible();
  }
  await inspect(page, 'create-faults-phone');

  await field(page, 'Pool Name').fill('Put right');
  await field(page, 'Entry Fee (sats)').fill('100.5');
  await expect(page.getByText(/^The .* must be a whole number/)).toBeVisible();
  await field(page, 'Entry Fee (sats)').fill('100');
  await field(page, 'Max Participants').fill('50');
  await button(page, '70/30').click();
  await button(page, 'Create Lightning Pool').click();
  await expect(page.getByText(/must have at least one game/)).toBeInViewport();

  await addGames(page, [['Lions', '']]);
  await button(page, 'Collapse All').click();
  await field(page, 'Home Team').pressSequentially('Bears');
  await expect(field(page, 'Home Team')).toHaveValue('Bears');
  await field(page, 'Game Time (ET)').fill('2026-01-01T13:00');
  await expect(page.getByText(/^Nobody could join/)).toBeVisible();
  await field(page, 'Game Time (ET)').fill('2026-09-13T13:00');
  await expect(page.getByText(/^Nobody could join/)).toHaveCount(0);
  await expect(field(page, 'Pick Deadline (ET)')).toHaveValue('2026-09-13T13:00');

  // The form is now valid, and neither Enter nor a stray link may be the end of it.
  await field(page, 'Pool Name').press('Enter');
  await page.getByRole('link', { name: 'Stackwins' }).click();
  await button(page, 'Stay').click();
  await button(page, "Add the NFL's Week 2 Games").click();
  await button(page, /^Week 1/).click();
  await button(page, 'Remove Lions @ Bears').press('Enter');
  await expect(button(page, 'Add Game')).toBeFocused();
  const { pool, games } = await finishPool(page, creator);
  expect([pool.prizeDistribution.second, games.length]).toEqual([30, 16]);
  expect((await creator.get('/api/pools')).pools).toHaveLength(1);
});

test('a sponsored pool is joined free, and an empty one is deleted with a refund', async ({
  site,
  browseAs,
}) => {
  const creator = await site.register();
  const page = await browseAs(creator, '/create-pool');
  await field(page, 'Pool Name').fill('On the house');
  await field(page, 'Sponsored Pool').check();
  await field(page, 'Sponsored Prize Amount (sats)').fill('21000');
  await button(page, 'Import Full Season').click();
  await expectToast(page, 'Added 272 real NFL games across 18 weeks!');
  const { pool } = await finishPool(page, creator);
  const watcher = await browseAs(await site.register(), `/pools/${pool.id}`);
  await expect(card(watcher, 'Pool Details')).toContainText(/FREE.*21,000 sats.*Weeks 1-18/);

  await button(page, 'Delete Pool').click();
  await button(page, 'Delete').click();
  await expectToast(page, 'Your pool has been permanently deleted.');
  await expect(balance(page)).toHaveText('21,000 sats');
  await expect(watcher.getByText('Pool Not Found')).toBeVisible();

  await openPool(site, { sponsoredPool: true, sponsoredPrizeAmount: 500, entryFee: 0 });
  await button(page, 'Join Pool').click();
  await button(page.getByRole('dialog', { name: 'Join Pool' }), 'Join Pool').click();
  await expectToast(page, 'Successfully Joined!');
});

test('editing imports a week once, and then freezes the terms at the first entry', async ({
  site,
  browseAs,
}) => {
  // Its seconds are more than the form's inputs can hold.
  const games = [game('g1', 'NE', 'SEA', site.clock.in(5 * DAY + 1500))];
  const { pool, path, creator, current } = await openPool(site, { games });
  const page = await browseAs(creator, `/pools/${pool.id}/edit`);
  for (const [week, toast] of [
    [1, 'Added 15 NFL Week 1 games'],
    [2, 'Added 16 NFL Week 2 games'],
    [2, 'Already imported'],
  ]) {
    await button(page, 'Bulk Import NFL Games').click();
    await field(page, 'Week to import').selectOption(`Week ${week}`);
    if (week === 1) await inspect(page, 'bulk-import-desktop');
    await button(page, `Import Week ${week}`).click();
    await expectToast(page, toast);
  }
  await field(page, 'Max Participants').fill('1001');
  await expect(page.getByText('Too many participants')).toBeVisible();
  await expect(button(page, 'Update Pool')).toBeDisabled();
  await field(page, 'Max Participants').fill('1000');
  await button(page, 'Update Pool').click();
  await expectToast(page, 'Pool Updated Successfully');
  expect(await current()).toMatchObject({
    maxParticipants: 1000,
    lastWeek: 2,
    startDate: games[0].gameTime,
  });

  const player = await site.register();
  await player.enter(pool);
  await player.put(`${path}/sheet`, winners({ g1: 'home' }));
  const entrant = await browseAs(player, `/edit-pool/${pool.id}`);
  await expectToast(entrant, 'Only the pool creator can edit this pool');
  await expect(button(page, 'Delete Pool')).toBeDisabled();

  await page.getByRole('link', { name: 'Edit Pool' }).click();
  await expect(field(page, 'Entry Fee (sats)')).toBeDisabled();
  await inspect(page, 'edit-desktop');
  await field(page, 'Pool Name').fill('Renamed');
  await button(page, /^Week 1/).click();
  await button(page, /^NE @ SEA/).click();
  await field(page, 'Game Time (ET)').fill('2026-09-07T16:25');
  await button(page, 'Update Pool').click();
  await expectToast(page, 'Pool Updated Successfully');

  await expect(entrant.getByRole('heading', { level: 1 })).toHaveText('Renamed');
  await expect(card(entrant, 'Pool Log')).toContainText(
    /kickoff moved from Sun, Sep 6.* to Mon, Sep 7, 4:25/,
  );
  await expect(entrant.getByText('1 of 16 saved')).toBeVisible();
});

test('the create form asks before it drops or keeps games, and says when the pool will pay', async ({
  site,
  browseAs,
}) => {
  const creator = await site.register();
  const page = await browseAs(creator, '/create-pool');
  const [type, games] = [field(page, 'Pool Type'), card(page, 'Games')];
  await type.selectOption('survivor');
  await expect(games).toContainText('272 games');
  await expect(page.getByText(/one player or none is left, or else after Week 18/)).toBeVisible();
  await type.selectOption('nfl-pickem');
  await expect(games).toContainText('0 games');

  await addGames(page, [['Lions', 'Bears']]);
  await expect(
    page.getByText(/its only game, Lions @ Bears .* whole prize pool at once/),
  ).toBeVisible();
  await field(page, 'I Will Enter Results').check();
  await expect(field(page, 'Review Window (minutes)')).toHaveValue('60');
  await expect(page.getByText(/pays the whole prize pool 60 minutes later/)).toBeVisible();
  await inspect(page, 'create-ending-desktop');

  await addGames(page, [['Bears', 'Lions']]);
  await button(page, 'Create Lightning Pool').click();
  await expect(page.getByText('Lions @ Bears is already in Week 1 at that kickoff')).toBeVisible();
  await button(page, 'Remove Bears @ Lions').click();

  await button(page, 'Import Full Season').click();
  await expect(page.getByRole('dialog')).toContainText('1 game that you added or changed');
  await button(page, 'Keep Them').click();
  await expect(games).toContainText('273 games');
  await button(page, 'Import Full Season').click();
  await button(page, 'Replace Them').click();
  await expect(games).toContainText('272 games');

  await type.selectOption('soccer-pickem');
  await inspect(page, 'change-type-desktop');
  await button(page, 'Close').click();
  await expect(type).toHaveValue('nfl-pickem');
  await type.selectOption('football-madness');
  await button(page, 'Keep the Games').click();
  await expect(games).toContainText(/272 games.*All Games/);
  await type.selectOption('soccer-pickem');
  await button(page, 'Remove the Games').click();
  await addGames(page, [['Leeds', 'Spurs']]);
  await field(page, 'Pool Name').fill('Derby');
  const created = await finishPool(page, creator);
  expect(created).toMatchObject({
    pool: { poolType: 'soccer-pickem', reviewMinutes: 60 },
    games: [{ awayTeam: 'Leeds' }],
  });
  await page.goto(`/pools/${created.pool.id}/rules`);
  await expect(card(page, 'Results')).toContainText('dispute one, until 60 minutes after the last');
});
