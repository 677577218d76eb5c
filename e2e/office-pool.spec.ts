import { HOUR } from '#domain/time/display.ts';
import { openPool, winners } from '#testing/pools.ts';
import { picksOf, weeklyGames } from '#testing/weekly.ts';
import { DESKTOP, expect, PHONE, test } from './support/fixtures.ts';
import { finishPool, payInvoice, processResults, startPool } from './support/journey.ts';
import {
  addGames,
  balance,
  button,
  card,
  expectToast,
  field,
  group,
  inspect,
  openTab,
  register,
} from './support/pages.ts';

const show = (page, title) => button(card(page, title), 'Show').click();
const entryButton = (page, name) =>
  button(card(page, 'Your Entries'), new RegExp(`^${name} (?!#)`));
const weekRows = (page, week) =>
  page.getByRole('list', { name: `${week} standings` }).getByRole('listitem');

test('a commissioner opens the options, sees every prize in sats, and runs it again', async ({
  site,
  browseAs,
}) => {
  const creator = await site.register('Commish');
  const page = await browseAs(creator, '/create-pool', PHONE);
  await startPool(page, "NFL Pick 'Em", 'Accounts Payable');
  await expect(field(page, 'Entries per Person')).toHaveCount(0);
  await addGames(page, [['Bears', 'Lions']]);
  await field(page, 'Max Participants').fill('50');
  await button(page, 'Top 10').click();
  await button(page, 'Top 5').click();
  await button(page, 'Add Place').click();
  await field(page, '5th Place (%)').fill('6');
  await field(page, '6th Place (%)').fill('4');
  await field(page, 'Weekly Prizes').check();
  await field(page, 'Weekly Tiebreaker').check();
  const prizes = card(page, 'Prize Distribution');
  await expect(prizes).toContainText('15,000 sats for the only week');
  await expect(field(page, '1st Place (%)')).toHaveAccessibleDescription('14,000 sats');

  await show(page, 'More Options');
  await field(page, 'Entries per Person').selectOption('3');
  await field(page, 'Auto-pick').selectOption('2 weeks');
  await field(page, 'Drop Worst Weeks').selectOption('1 week');
  await field(page, 'House Rules (optional)').fill('<b>Last place</b> buys lunch.\nNo whining.');
  await field(page, 'One Lock for the Week').check();
  await inspect(page, 'office-form');
  await field(page, 'One Lock for the Week').uncheck();

  // A fault opens the options again, so that it can be seen.
  await button(card(page, 'More Options'), 'Hide').click();
  await button(page, 'Create Lightning Pool').click();
  await expect(page.getByText('To drop 1 week, the pool needs at least 2')).toBeVisible();
  await field(page, 'Drop Worst Weeks').selectOption('None');

  const { pool } = await finishPool(page, creator);
  const terms = {
    entriesPerUser: 3,
    autoPickWeeks: 2,
    weeklyPrizePercent: 30,
    weeklyTiebreaker: true,
  };
  expect(pool).toMatchObject({ ...terms, prizePlaces: [40, 25, 15, 10, 6, 4], weekLock: null });
  await openTab(page, 'Details|Manage');
  await expect(card(page, 'House Rules')).toContainText('<b>Last place</b> buys lunch.');
  await page.getByRole('link', { name: 'Rules', exact: true }).click();
  await expect(card(page, 'Prizes')).toContainText('30% of the prize pool');
  await inspect(page, 'office-rules');

  await page.goto(`/create-pool?again=${pool.id}`);
  await expect(field(page, 'Entries per Person')).toHaveValue('3');
  await expect(field(page, '6th Place (%)')).toHaveValue('4');
  await expect(field(page, 'Weekly Tiebreaker')).toBeChecked();
});

test('a player buys three entries, copies picks, and is paid for the week', async ({
  site,
  browseAs,
}) => {
  const games = weeklyGames(site.clock);
  const terms = {
    entriesPerUser: 4,
    weeklyPrizePercent: 60,
    weeklyTiebreaker: true,
    autoPickWeeks: 1,
  };
  const { pool, path, players } = await openPool(site, {
    ...terms,
    games,
    entrants: 2,
    prizePlaces: [70, 30],
  });
  for (const rival of players) await rival.put(`${path}/sheet`, { picks: picksOf(1, 'HA') });
  const player = await site.register('Dana');
  const page = await browseAs(player, `/pools/${pool.id}`, PHONE);

  await button(page, 'Join Pool').click();
  await field(page, 'Entries').selectOption('3');
  await expect(page.getByRole('dialog')).toContainText('3,000 sats');
  await inspect(page, 'office-checkout');
  await payInvoice(page);

  const cowboys = group(page, 'Dallas Cowboys @ Philadelphia Eagles');
  const guess = field(page, /^Week 1 tiebreaker/);
  await button(cowboys, /Cowboys/).click();
  await button(group(page, 'Detroit Lions @ Green Bay Packers'), /Packers/).click();
  await guess.fill('40');
  await guess.press('Enter');
  await expect(entryButton(page, 'Dana')).toContainText('Picks are in');

  await entryButton(page, 'Dana #2').click();
  await expect(guess).toHaveValue('');
  await button(page, 'Copy Picks').click();
  await button(page, 'From Dana').click();
  await expectToast(page, 'Dana #2 has 2 picks from Dana');
  await expect(guess).toHaveValue('40');
  await guess.fill('44');
  await guess.press('Enter');
  await expect
    .poll(async () =>
      (await player.get(`${path}/picks/all?week=1`)).entrants
        .map((one) => one.weekTiebreaker)
        .slice(2),
    )
    .toEqual([40, 44, undefined]);
  await page.reload();
  await expect(entryButton(page, 'Dana #2')).toHaveAttribute('aria-pressed', 'true');
  await expect(guess).toHaveValue('44');
  await inspect(page, 'office-entries');

  await page.goto('/');
  const lines = page.getByRole('list', { name: 'Your entries' }).getByRole('link');
  await expect(lines).toHaveText([/picks are in/, /picks are in/, /2 picks to make/]);
  await inspect(page, 'office-home');
  await lines.last().click();
  await expect(entryButton(page, 'Dana #3')).toHaveAttribute('aria-pressed', 'true');
  await expect(cowboys).toContainText('To pick');

  await site.goTo(games[1].gameTime);
  await expect(cowboys).toContainText('Auto');
  await openTab(page, 'Leaderboard');
  await button(page, 'By Week').click();
  await expect(card(page, 'Leaderboard')).toContainText('1,000 sats for the top score');

  const admin = await browseAs(site.admin, `/admin?pool=${pool.id}`, DESKTOP);
  await field(group(admin, 'Dallas Cowboys @ Philadelphia Eagles'), 'Winner').selectOption('away');
  await field(admin, 'Detroit Lions score').fill('21');
  await field(admin, 'Green Bay Packers score').fill('24');
  await processResults(admin, /finish Week 1.*Dana #2 1,000 sats/);

  await expect(weekRows(page, 'Week 1').first()).toContainText(/Dana #2.*Won 1,000 sats.*off by 1/);
  await expect(balance(page)).toHaveText('1,000 sats');
  await openTab(page, 'Details|Manage');
  await expect(card(page, 'Prize Distribution')).toContainText(
    /Week 1.*1,000 sats, paid.*Each of 2 more weeks/,
  );
  await openTab(page, 'Everyone');
  await expect(page.getByRole('row', { name: 'Picks of Dana #3' })).toContainText('auto');
  await inspect(page, 'office-paid-week');
  await page.setViewportSize(DESKTOP.viewport);
  await page.emulateMedia({ colorScheme: 'light' });
  await inspect(page, 'office-paid-week-desktop');
});

test('a co-commissioner seats someone who paid in cash, and nudges them', async ({
  site,
  browseAs,
  openBrowser,
}) => {
  const { pool, path, creator } = await openPool(site, { visibility: 'private' });
  const deputy = await site.register('Deputy');
  await deputy.deposit(5000);
  const owner = await browseAs(creator, `/pools/${pool.id}`);
  await show(owner, 'Co-commissioners');
  await field(owner, 'Their Username').fill('deputy');
  await button(owner, 'Ask').click();
  await expect(card(owner, 'Co-commissioners')).toContainText('Invited');

  const page = await browseAs(deputy, `/pools/${pool.id}`, PHONE);
  await expect(card(page, 'Help Run This Pool?')).toBeVisible();
  await inspect(page, 'office-invited');
  await button(page, 'Accept').click();
  await expect(card(owner, 'Pool Details')).toContainText('Deputy');
  await openTab(page, 'Details|Manage');
  await expect(button(page, 'Step Down')).toBeVisible();
  await expect(button(page, /(Cancel|Delete) Pool/)).toHaveCount(0);

  await show(page, 'Gift Entries');
  await button(page, 'Buy Gift Entries').click();
  await field(page, 'Gift entries').selectOption('2');
  await button(page, 'Pay from Balance').click();
  await expect(field(page, 'Gift link')).toHaveCount(2);
  await expect(balance(page)).toHaveText('3,000 sats');
  await field(page, 'For (only you see this)').first().fill('Sam, paid Tuesday');
  await field(page, 'For (only you see this)').first().blur();
  const link = new URL(await field(page, 'Gift link').first().inputValue()).pathname;

  const guest = await openBrowser(site.url, PHONE);
  await guest.goto(link);
  await expect(guest.getByRole('main')).toContainText('Deputy has paid for you');
  await register(guest, 'Sam');
  await inspect(guest, 'office-gift');
  await button(guest, 'Claim Your Entry').click();
  await expect(card(guest, 'Your Picks')).toBeVisible();
  await expect(card(page, 'Gift Entries')).toContainText(/Claimed by Sam.*For Sam, paid Tuesday/);
  await owner.goto(link);
  await expect(owner.getByRole('main')).toContainText('This gift has already been claimed');

  await openTab(page, 'Everyone');
  await show(page, 'Who Has Picked');
  await button(page, 'Nudge for Week 1').click();
  await expectToast(page, '1 player was reminded');
  await expect(card(page, 'Who Has Picked')).toContainText('The next nudge can be sent');
  await inspect(page, 'office-staff');
  expect((await creator.get(path)).pool).toMatchObject({ prizePool: 1000, openGifts: 1 });
});

test('no screen of a free pool mentions sats', async ({ site, browseAs, openBrowser }) => {
  const [creator, player] = await site.players(2);
  const silent = (scope) => expect(scope).not.toContainText(/sats?\b/i);
  const form = await browseAs(creator, '/create-pool');
  await startPool(form, "NFL Pick 'Em", 'For Fun');
  await addGames(form, [['Bears', 'Lions']]);
  await field(form, 'Free Pool').check();
  await silent(form.locator('form'));
  const { pool, path, games } = await finishPool(form, creator);

  const visitor = await openBrowser(site.url, PHONE);
  for (const part of ['/invite', '/rules', '']) {
    await visitor.goto(`/pools/${pool.id}${part}`);
    await expect(visitor.getByRole('heading', { level: 1 })).toContainText('For Fun');
    await silent(visitor.getByRole('main'));
  }

  const page = await browseAs(player, '/', PHONE);
  const listed = page.getByRole('article', { name: 'For Fun' });
  await silent(listed);
  await button(listed, 'Join Pool').click();
  await silent(page.getByRole('dialog'));
  await button(page.getByRole('dialog'), 'Join Pool').click();
  await expect(card(page, 'Your Picks')).toBeVisible();
  await player.put(`${path}/sheet`, winners({ [games[0].gameId]: 'home' }));
  await site.goTo(new Date(Date.parse(games[0].gameTime) + HOUR));
  await site.admin.post(`${path}/results`, { gameResults: { [games[0].gameId]: 'home' } });
  await expect(card(page, 'Pool champion')).toContainText(player.username);
  await openTab(page, 'Details|Manage');
  await expect(card(page, 'Pool Log')).toContainText('The pool ended');
  await silent(page.getByRole('main'));
  await inspect(page, 'free-pool');
  await page.goto('/leaderboard');
  await expect(card(page, 'For Fun')).toContainText(player.username);
  await silent(card(page, 'For Fun'));
});

test('each Survivor entry has its own lives and its own rebuy', async ({ site, browseAs }) => {
  const games = weeklyGames(site.clock, 4);
  const terms = {
    poolType: 'survivor',
    lastWeek: 4,
    lives: 2,
    rebuyEnabled: true,
    entriesPerUser: 2,
    autoPickWeeks: 1,
  };
  const { pool, path, players, results } = await openPool(site, { ...terms, games, entrants: 2 });
  const [player] = players;
  const page = await browseAs(player, `/pools/${pool.id}`, PHONE);
  await button(page, 'Add Entry').click();
  await payInvoice(page);
  const picks = [
    { week: 1, pick: 'PHI' },
    { week: 2, pick: 'DAL' },
  ];
  for (const one of players) await one.put(`${path}/sheet`, { picks });

  await entryButton(page, `${player.username} #2`).click();
  await expect(card(page, 'Your Pick')).toContainText('you lose one of your 2 lives');
  await site.goTo(games[1].gameTime);
  await results({ week: 1, results: { PHI: 'win', GB: 'loss' } });
  await expect(card(page, 'Your Teams')).toContainText(/Packers.*Auto.*Life lost/);
  await site.goTo(games[3].gameTime);
  await results({ week: 2, results: { DAL: 'win' } });
  await expect(page.getByRole('main')).toContainText('This entry was eliminated in Week 2');
  await openTab(page, 'Everyone');
  await expect(card(page, 'Weekly Results')).toContainText(/auto.*No pick/);
  await inspect(page, 'office-survivor');

  await page.goto('/');
  await expect(card(page, 'My pools')).toContainText('Out, but you can rebuy');
  await page.goto(`/pools/${pool.id}#picks`);
  await button(page, /^Rebuy for/).click();
  await payInvoice(page, 'Rebuy Successful!');
  const { mine } = await player.get(`${path}/leaderboard`);
  expect(mine.map(({ livesLeft }) => livesLeft)).toEqual([2, 1]);
});
