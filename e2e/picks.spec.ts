import { openPool, winners } from '#testing/pools.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { whileSavesFail } from './support/link.ts';
import { button, card, expectToast, field, openTab, standings } from './support/pages.ts';

test("a lock closes a game and reveals it on pages that are open, by the server's clock", async ({
  site,
  browseAs,
}) => {
  const { pool, path, games, players } = await openPool(site, { entrants: 2 });
  await players[1].put(`${path}/sheet`, winners({ g1: 'home', g2: 'home' }));
  const page = await browseAs(players[0], `/pools/${pool.id}`, PHONE);
  await expect(button(page, /Cowboys/)).toBeInViewport({ ratio: 1 });
  await openTab(page, 'Everyone');
  await expect(page.getByText('No Picks Available')).toBeVisible();
  await openTab(page, 'Picks');
  await expect(page.getByText(/Wed, Sep 2, 8:00\sAM ET/).first()).toBeVisible();
  await whileSavesFail(page, async () => {
    await button(page, /Cowboys/).click();
    await site.goTo(games[0].gameTime);
  });

  await expect(button(page, /Cowboys/)).toBeDisabled();
  await expect(button(page, /Cowboys/)).toHaveAttribute('aria-pressed', 'false');
  await expectToast(page, 'Not saved: Dallas Cowboys @ Philadelphia Eagles.');
  await openTab(page, 'Everyone');
  await expect(field(page, `Picks of ${players[1].username}`)).toContainText('Eagles');
});

test('a tap saves, and another device follows it either way', async ({ site, browseAs }) => {
  const { pool, path, players } = await openPool(site, { entrants: 1 });
  const page = await browseAs(players[0], `/pools/${pool.id}`);
  await expect(button(page, 'Submit All Picks')).toBeDisabled();
  await button(page, /Chiefs/).click();
  await expect(page.getByText('1 of 3 saved')).toBeVisible();
  await openTab(page, 'Everyone');
  await expect(field(page, /^Picks of/)).toContainText('Chiefs');
  await players[0].put(`${path}/sheet`, winners({ g2: 'home' }));
  await openTab(page, 'Picks');
  await expect(button(page, /Chargers/)).toHaveAttribute('aria-pressed', 'true');

  await page.context().setOffline(true);
  await expect(page.getByText(/Reconnecting/)).toBeVisible();
  await button(page, /Ravens/).click();
  await button(page, 'Submit All Picks').click();
  await expectToast(page, 'Not yet confirmed');
  // The connection comes back, but the first request about the sheet over it fails.
  await page.route('**/sheet*', (route) => route.abort(), { times: 1 });
  await page.context().setOffline(false);
  await expect(page.getByText('2 of 3 saved')).toBeVisible();
  await openTab(page, 'Everyone');
  await expect(field(page, /^Picks of/)).toContainText('Ravens');
});

test('someone far down the table sees their own row and their page move', async ({
  site,
  browseAs,
}) => {
  const { pool, path, players, results } = await openPool(site, {
    entrants: 23,
    maxParticipants: 30,
  });
  await players[21].put(`${path}/sheet`, winners({ g1: 'home' }));
  const page = await browseAs(players[22], `/pools/${pool.id}`);
  await expect(field(page, 'Your standing')).toContainText(`1${players[22].username}`);
  await button(card(page, 'Leaderboard'), 'Next').click();
  const names = (...seats) => seats.map((seat) => new RegExp(players[seat].username));
  await expect(standings(page)).toHaveText(names(20, 21, 22));

  await results({ gameResults: { g1: 'home' } });

  await expect(standings(page)).toHaveText(names(19, 20, 22));
  await expect(page.getByLabel('At a glance')).toContainText('2nd');
  await expect(page.locator('#news')).toContainText('You are now 2nd.');
});
