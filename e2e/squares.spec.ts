import { scoreboardOf } from '#demo/scoreboard.ts';
import { HOUR, MINUTE } from '#domain/time/display.ts';
import { sql } from '#server/platform/database/sql.ts';
import { TestClock } from '#testing/clock.ts';
import { startFeed } from '#testing/feed.ts';
import { openSquares, scoreFor } from '#testing/squares.ts';
import { DESKTOP, expect, PHONE, test } from './support/fixtures.ts';
import { payInvoice, processResults } from './support/journey.ts';
import { balance, button, card, field, group, inspect, pagesPrinted } from './support/pages.ts';

const square = (page, number) => button(page, new RegExp(`^Square ${number},`));

test.describe('in January', () => {
  test.use({ siteOptions: { clock: new TestClock('2027-01-20T17:00:00Z') } });

  test('an invite to Super Bowl squares is four taps from Home', async ({ site, browseAs }) => {
    const page = await browseAs(await site.register('Commish'), '/', PHONE);
    await page
      .getByRole('link', { name: /^Create/ })
      .first()
      .tap();
    await expect(page.getByRole('list', { name: "What's on" })).toBeVisible();
    await inspect(page, 'create-cards');
    await button(page, /^Super Bowl squares/).tap();
    await expect(field(page, 'Pool Name')).toBeFocused();
    await page.keyboard.type('The Big Game');
    await expect(page.getByRole('list', { name: 'Summary' })).toContainText(
      /AFC Winner vs NFC Winner, Sun, Feb 14, 6:30 PM.*40,000 sats for Final/,
    );
    await inspect(page, 'create-quick');
    await button(page, 'Create Lightning Pool').tap();
    await button(page, /^(Share|Invite)/).tap();
    await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/\/invite/);
  });
});

test('squares are tapped, paid for once, drawn, checked and paid by the quarter', async ({
  site,
  browseAs,
}) => {
  const { pool, creator, players, board, kickOff } = await openSquares(site, [
    [0, 1, 2, 45, 46, 77],
  ]);
  const buyer = await site.register('Marguerite');
  const [phone, desktop] = [
    await browseAs(buyer, `/pools/${pool.id}`, PHONE),
    await browseAs(creator, `/pools/${pool.id}`, DESKTOP),
  ];
  for (const number of [37, 38, 59]) await square(phone, number).tap();
  await inspect(phone, 'squares-choosing');

  // A square that a rival takes meanwhile drops out of the choice.
  await players[0].post(`/api/pools/${pool.id}/entries`, { square: 59 });
  await button(phone, 'Buy 2 Squares').tap();
  await expect(phone.getByRole('dialog')).toContainText('2,000 sats');
  await payInvoice(phone);
  await expect(square(desktop, 38)).toHaveAccessibleName('Square 38, Marguerite');

  await square(phone, 38).tap();
  await field(phone, 'Team Name').fill('<b>Gran</b>');
  await button(phone, 'Save').tap();
  await expect(square(desktop, 38)).toContainText('<b>Gran</b>');
  await button(phone, 'Close').tap();

  await square(desktop, 0).focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight']) await desktop.keyboard.press(key);
  await expect(square(desktop, 12)).toBeFocused();
  await button(desktop, 'Draw Now').click();
  await button(desktop.getByRole('dialog'), 'Draw Now').click();
  await expect(
    phone.getByText('It follows from the commitment that this device saw beforehand'),
  ).toBeVisible();

  await kickOff();
  const admin = await browseAs(site.admin, `/admin?pool=${pool.id}`, PHONE);
  const { homeScore, awayScore } = scoreFor(await board(), 37);
  await field(group(admin, '1st Quarter'), 'Philadelphia Eagles score').fill(String(homeScore));
  await field(group(admin, '1st Quarter'), 'Dallas Cowboys score').fill(String(awayScore));
  await inspect(admin, 'squares-results');
  await processResults(admin, /Square 37 \(Marguerite\) 1,800 sats/);
  await expect(phone.getByRole('list', { name: 'Periods' })).toContainText(
    'Marguerite 1,800 sats, paid',
  );
  await expect(balance(phone)).toHaveText('1,800 sats');
  await inspect(phone, 'squares-drawn');
  await inspect(desktop, 'squares-desktop');
  expect(await pagesPrinted(desktop, 'squares')).toBe(1);
});

test('a browser says so when the commitment is not the one that it saw', async ({
  site,
  browseAs,
}) => {
  const { pool, players, kickOff } = await openSquares(site);
  const page = await browseAs(players[0], `/pools/${pool.id}`);
  await expect(square(page, 37)).toBeVisible();
  await site.parts.db.writer().rows(sql`update squares_grids set secret = 'another'`);
  await kickOff();
  await expect(
    page.getByRole('alert').filter({ hasText: 'This draw does not check out' }),
  ).toBeVisible();
});

test.describe('with the score feed', () => {
  let feed;
  test.use({
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
    async siteOptions({}, provide) {
      feed = await startFeed();
      await provide({ settings: feed.settings, clock: new TestClock('2050-10-02T12:00:00Z') });
      feed.stop();
    },
  });

  test('the television shows who is winning, and whom the next score would bring in', async ({
    site,
    browseAs,
  }) => {
    const listing = {
      id: '1',
      season: 2050,
      week: 4,
      awayTeam: 'Kansas City Chiefs',
      homeTeam: 'Philadelphia Eagles',
      kickoff: site.clock.in(HOUR),
    };
    feed.scoreboard = scoreboardOf([{ ...listing, state: 'pre' }]);
    const { games } = await site.admin.post('/api/schedules/feed', {
      league: 'nfl',
      from: '2050-10-02',
      to: '2050-10-02',
    });
    const held = [0, 1, 2].map((player) =>
      [...Array(96).keys()].filter((number) => number % 3 === player),
    );
    const { pool, players, board, kickOff } = await openSquares(site, held, {
      games: [{ ...games[0], pickDeadline: games[0].gameTime }],
    });
    await kickOff();
    const score = scoreFor(await board(), 37, 1);
    feed.scoreboard = scoreboardOf([{ ...listing, ...score, state: 'in', detail: '4:10 - 2nd' }]);
    await site.goTo(site.clock.in(20 * MINUTE));
    await site.sweep();

    const phone = await browseAs(players[1], `/pools/${pool.id}`, PHONE);
    await expect(square(phone, 37)).toHaveAccessibleName(/yours, winning now/);
    await inspect(phone, 'squares-live');
    const television = await browseAs(players[0], `/pools/${pool.id}`, {
      viewport: { width: 1920, height: 1080 },
      colorScheme: 'dark',
    });
    await button(television, 'Full Screen').click();
    const winning = card(television.getByRole('dialog'), 'Winning now');
    await expect(winning).toContainText(`Winning now: ${players[1].username}`);
    const { homeDigits, squares } = await board();
    const afterKick = 10 * homeDigits.indexOf((score.homeScore + 3) % 10) + 7;
    await expect(winning).toContainText(
      `Eagles field goal${squares[afterKick]?.username ?? 'Unsold'}`,
    );
    await inspect(television, 'squares-television');
    await button(television, 'Leave full screen').click();
    await expect(television.getByRole('dialog')).toHaveCount(0);
  });
});
