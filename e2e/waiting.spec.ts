import { DAY } from '#domain/time/display.ts';
import { game, openPool } from '#testing/pools.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { button, card, inspect, openTab } from './support/pages.ts';

/** Dallas at Philadelphia and Detroit at Green Bay, each week for three weeks. */
async function openSurvivor(site, form) {
  const games = [1, 2, 3].flatMap((week) =>
    [
      ['DAL', 'PHI'],
      ['DET', 'GB'],
    ].map(([away, home]) =>
      game(`${week}${home}`, away, home, site.clock.in(week * 7 * DAY), { week: `Week ${week}` }),
    ),
  );
  const survivor = { poolType: 'survivor', games, lastWeek: 3, entrants: 2 };
  const opened = await openPool(site, { ...survivor, ...form });
  const pick = (player, week, team) => player.post(`${opened.path}/picks`, { week, pick: team });
  return { ...opened, pick, page: `/pools/${opened.pool.id}` };
}

const openBell = (page) => button(page, /^Notifications/).click();
const bell = (page) => page.getByRole('dialog', { name: 'Notifications' });

test("Home, the bell and the pool's page ask a creator for next week's games", async ({
  site,
  browseAs,
}) => {
  const form = { poolType: 'cfb-season', entrants: 1 };
  const { pool, path, creator, games } = await openPool(site, form);
  const home = await browseAs(creator, '/', PHONE);
  const page = await browseAs(creator, `/pools/${pool.id}`);
  const mine = card(home, 'My pools');
  await expect(mine).toContainText('Picks are open for Week 1.');
  await expect(page.getByText('Picks are open')).toBeVisible();

  await site.goTo(games[2].gameTime);
  const asked = 'Waiting for the creator to add games for Week 2.';
  await expect(mine).toContainText(asked);
  await expect(page.getByRole('main')).toContainText(asked);
  await inspect(home, 'waiting-home-phone');
  await inspect(page, 'waiting-games');
  await openBell(home);
  await expect(bell(home)).toContainText(asked);

  const added = game('next', 'Army', 'Navy', site.clock.in(7 * DAY), { week: 'Week 2' });
  await creator.put(path, { games: [...games, added] });
  await expect(bell(home)).not.toContainText(asked);
  await expect(page.getByRole('main')).not.toContainText(asked);
});

test('a wipe-out tells everyone why the prizes wait, and until when', async ({
  site,
  browseAs,
}) => {
  const survivor = await openSurvivor(site, { rebuyEnabled: true });
  const { players, games, pick, results } = survivor;
  for (const player of players) await pick(player, 1, 'DAL');
  const page = await browseAs(players[0], survivor.page, PHONE);
  await site.goTo(games[0].gameTime);
  await results({ week: 1, results: { DAL: 'loss' } });

  const why = page.getByRole('status').filter({ hasText: 'Nobody survived Week 1' });
  await expect(why.locator('time')).toHaveAttribute('datetime', games[2].gameTime);
  await expect(button(page, 'Rebuy for 1,000 sats')).toBeVisible();
  await inspect(page, 'waiting-rebuys-phone');
  await openBell(page);
  await expect(bell(page)).toContainText(/Nobody survived Week 1.*Until Tue, Sep 15, 8:00 AM ET/);
  await inspect(page, 'waiting-bell-phone');
});

test('a second correction offers a refunded rebuy back', async ({ site, browseAs }) => {
  const survivor = await openSurvivor(site, { rebuyEnabled: true, entrants: 3 });
  const { path, players, games, pick, results } = survivor;
  const [player, ...rivals] = players;
  await pick(player, 1, 'DAL');
  for (const rival of rivals) await pick(rival, 1, 'GB');
  await results({ week: 1, results: { DAL: 'loss', GB: 'win' } });
  await player.deposit(1000);
  await player.post(`${path}/rebuy`);
  for (const one of players) await pick(one, 2, 'PHI');
  await site.goTo(games[2].gameTime);
  await results({ week: 2, results: { PHI: 'win' } });
  for (const DAL of ['win', 'loss']) await results({ week: 1, results: { DAL } });

  const page = await browseAs(player, survivor.page);
  await expect(card(page, 'Rebuy')).toContainText('Take back the rebuy that was refunded');
  await inspect(page, 'rebuy-taken-back');
  await button(page, 'Rebuy for 1,000 sats').click();
  await expect(card(page, 'Your Pick')).toBeVisible();
});

test('an administrator is asked before a look that costs them their seat', async ({
  site,
  browseAs,
}) => {
  const { pool, players, pick, page: address } = await openSurvivor(site);
  await pick(players[0], 1, 'GB');
  const invoice = { poolId: pool.id, type: 'entry_fee' };
  const tryInvoice = () => site.admin.send('POST', '/api/payments/lightning', invoice);
  const page = await browseAs(site.admin, address, PHONE);
  await openTab(page, 'Everyone');
  await expect(card(page, 'Unlocked Picks')).toContainText('you cannot join this pool');
  await inspect(page, 'admin-asked-phone');
  expect((await tryInvoice()).status).toBe(200);

  await button(page, 'Look Anyway').click();
  await expect(card(page, 'Weekly Results')).toContainText(/Packers|GB/);
  await button(page, 'Join Pool').click();
  await button(page, 'Create Lightning Invoice').click();
  await expect(page.getByText(/cannot join a pool whose unlocked picks/).first()).toBeVisible();
  await inspect(page, 'admin-refused-phone');

  await page.goto(`/admin?pool=${pool.id}`);
  await expect(page.getByText(/unlocked picks cannot join it/)).toBeVisible();
});
