import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { NFL_TEAMS } from '#domain/sports/nfl-teams.ts';
import { DAY, HOUR } from '#domain/time/display.ts';
import { game, openPool, winners } from '#testing/pools.ts';
import { picksOf, weeklyGames } from '#testing/weekly.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { button, card, field, group, inspect, tab } from './support/pages.ts';

const LIGHT_PHONE = { ...PHONE, viewport: { width: 390, height: 780 }, colorScheme: 'light' };
const NARROW = { ...PHONE, viewport: { width: 320, height: 640 } };

test('a player learns what they need, tries outcomes, and shares the win', async ({
  site,
  browseAs,
}) => {
  const games = [0, 1, 2].map((n) =>
    game(`g${n}`, NFL_TEAMS[2 * n].name, NFL_TEAMS[2 * n + 1].name, site.clock.in(DAY)),
  );
  const { pool, path, players, results } = await openPool(site, { entrants: 2, games });
  await players[0].put(`${path}/sheet`, winners({ g0: 'home', g1: 'home', g2: 'home' }));
  await players[1].put(`${path}/sheet`, winners({ g0: 'away', g1: 'away', g2: 'home' }));
  const page = await browseAs(players[0], `/pools/${pool.id}`, LIGHT_PHONE);
  await expect(card(page, 'Your Picks')).toBeVisible();

  // The kickoff changes no tab, but a later visit opens on the table.
  await site.goTo(games[0].gameTime);
  await expect(card(page, 'Your Picks')).toContainText('Locked');
  await page.reload();
  await expect(tab(page, 'Leaderboard')).toHaveAttribute('aria-current', 'page');
  const need = card(page, 'What Do I Need?');
  await expect(need).toContainText('You: first in 6 of 8');
  const first = group(need, `${NFL_TEAMS[0].name} @ ${NFL_TEAMS[1].name}`);
  await expect(first.getByRole('button')).toHaveText([/2 ways/, /Root for them: 4 ways/]);
  await inspect(page, 'what-do-i-need');

  await first.getByRole('button').first().tap();
  await expect(need).toContainText('With those winners: first in 2 of 4');
  await expect(field(need, 'Ways to finish first').getByRole('listitem').first()).toContainText(
    new RegExp(`${players[1].username}.*1 pt`),
  );
  await results({ gameResults: { g0: 'home' } });
  await expect(need).toContainText('You: clinched a tie or better');

  await results({ gameResults: { g1: 'home', g2: 'home' } });
  await expect(card(page, 'Your win')).toContainText('You won 2,000 sats!');
  await inspect(page, 'won-phone');
  await page.goto('/');
  await expect(card(page, 'My pools')).toContainText('You won 2,000 sats');
  await expect(card(page, 'My record')).toContainText('Pools1Wins1Won2,000 sats');
  await expect(page.getByRole('article', { name: pool.name })).toHaveCount(0);
  const saved = page.waitForEvent('download');
  await button(page, 'Share My Win').tap();
  if (process.env.SCREENSHOTS)
    await (await saved).saveAs(`${process.env.SCREENSHOTS}/shared-win.png`);
  expect(PNG.sync.read(readFileSync(await (await saved).path())).width).toBe(1080);
});

test('Tuesday has a recap, records on the pick cards, and a tiebreaker to guess', async ({
  site,
  browseAs,
}) => {
  const games = weeklyGames(site.clock);
  const { pool, path, players, results } = await openPool(site, {
    entrants: 3,
    games,
    weeklyTiebreaker: true,
    weeklyPrizePercent: 30,
  });
  for (const [at, sheet] of ['AH', 'HH', 'HA'].entries())
    await players[at].put(`${path}/sheet`, { picks: picksOf(1, sheet) });
  await site.goTo(games[1].gameTime);
  await results({
    gameResults: { '1a': 'away' },
    gameScores: { '1b': { homeScore: 20, awayScore: 3 } },
  });
  await players[0].put(`${path}/sheet`, { picks: picksOf(2, 'HH') });

  const page = await browseAs(players[0], '/', NARROW);
  await expect(card(page, 'My pools')).toContainText('Week 2: tiebreaker to guess');
  await button(page.getByRole('complementary', { name: 'Account recovery' }), 'Not now').tap();
  await inspect(page, 'home-narrow');
  await button(page, /^Notifications/).tap();
  await button(page, /Week 1 results are in.*You scored 2 pts for 1st/).tap();
  await expect(card(page, 'Week 1 Recap')).toContainText(
    'The upset was Dallas Cowboys, picked by only 1 of 3.',
  );
  await inspect(page, 'recap-narrow');

  await site.goTo(games[2].gameTime);
  await page.goto(`/pools/${pool.id}#picks`);
  await page.reload();
  await expect(page.getByRole('complementary', { name: 'Account recovery' })).toHaveCount(0);
  await expect(card(page, 'Your Picks').getByRole('group')).toHaveText([
    /Lions0-1 · L.*Packers1-0 · W/,
    /Locked.*Cowboys/,
  ]);
  await inspect(page, 'picks-narrow');
});

test('a reader in Berlin is offered their zone once, and keeps it on another device', async ({
  site,
  browseAs,
}) => {
  const games = [
    game('g1', 'Borussia Mönchengladbach', 'Arizona Diamondbacks', '2026-09-05T13:30:00Z'),
  ];
  const { pool, path, creator, players } = await openPool(site, {
    poolType: 'soccer-pickem',
    entrants: 1,
    games,
  });
  await creator.put(path, { entryDeadline: '2026-09-05T12:30:00Z' });
  const berlin = { ...NARROW, timezoneId: 'Europe/Berlin' };
  const page = await browseAs(players[0], `/pools/${pool.id}`, berlin);
  await expect(card(page, 'Your Picks')).toContainText(/9:30\sAM ET/);
  await button(page.getByRole('complementary', { name: 'Account recovery' }), 'Not now').tap();
  await button(page, 'Use Berlin Time').tap();
  await expect(card(page, 'Your Picks')).toContainText('Sat, Sep 5, 15:30 GMT+2');
  await inspect(page, 'soccer-narrow');

  await site.goTo(site.clock.in(HOUR));
  const desk = await browseAs(players[0], `/pools/${pool.id}`);
  await expect(card(desk, 'Pool Log')).toContainText('to Sat, Sep 5, 14:30 GMT+2');
  await expect(button(desk, /^Use .* Time/)).toHaveCount(0);
  await desk.goto('/settings');
  await expect(field(desk, 'Time zone')).toHaveValue('Europe/Berlin');
});

test('the payment dialog explains sats, and gives their value if the site knows it', async ({
  site,
  browseAs,
}) => {
  const { pool } = await openPool(site);
  const page = await browseAs(await site.register(), `/pools/${pool.id}`, NARROW);
  await button(page, 'Join Pool').tap();
  await expect(page.getByText('Sats are small pieces of a bitcoin')).toBeInViewport();
  await expect(page.getByRole('dialog')).not.toContainText('$');
  await button(page, 'Close').tap();
  await page.route('**/api/price', (route) =>
    route.fulfill({ json: { success: true, price: { USD: 105_000, EUR: 90_000 } } }),
  );
  await button(page, 'Join Pool').tap();
  await expect(page.getByRole('dialog')).toContainText('About $1.05 or €0.90');
  await inspect(page, 'price-narrow');
});
