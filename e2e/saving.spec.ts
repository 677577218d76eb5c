import { HOUR } from '#domain/time/display.ts';
import { NBA_TEAMS } from '#domain/sports/nba-teams.ts';
import { CLUBS, mlbLines, ncaaField, PLAYOFF_TEAMS, sheetForm } from '#testing/fields.ts';
import { openPool, upcomingGames, winners } from '#testing/pools.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { submitPicks } from './support/journey.ts';
import { button, card, expectToast, field, group, inspect } from './support/pages.ts';

/** One entrant's page of a new pool, and a hand on the saves that it sends. */
async function play(site, browseAs, terms, device) {
  const opened = await openPool(site, { entrants: 1, ...terms });
  const [player] = opened.players;
  const page = await browseAs(player, `/pools/${opened.pool.id}`, device);
  const link = { saves: 'work' };
  await page.route('**/sheet*', async (route) => {
    if (link.saves === 'work' || route.request().method() === 'GET') return route.continue();
    if (link.saves === 'hang') return undefined;
    if (link.saves === 'arrive unanswered') await route.fetch();
    return route.abort();
  });
  const sheet = () => player.get(`${opened.path}/sheet`);
  const saved = async () => (await sheet()).picks.map(({ pick }) => pick);
  return { ...opened, player, page, link, sheet, saved };
}

const RAVENS_AT_BILLS = 'Baltimore Ravens @ Buffalo Bills';

for (const poolType of ['nfl-pickem', 'survivor']) {
  test(`${poolType}: a save whose answer is lost is never misreported`, async ({
    site,
    browseAs,
  }) => {
    const { page, link, saved, games } = await play(
      site,
      browseAs,
      { poolType, lastWeek: 1 },
      PHONE,
    );
    const main = page.getByRole('main');
    await button(page, /Bills/).click();
    await expect.poll(saved).toEqual(['Buffalo Bills']);

    link.saves = 'arrive unanswered';
    await button(page, /Ravens/).click();
    await expect(main).toContainText('1 pick not yet confirmed');
    expect(await saved()).toEqual(['Baltimore Ravens']);
    link.saves = 'fail';
    await button(page, /Bills/).click();
    await expect(main).toContainText('Not yet confirmed');
    await inspect(page, `unconfirmed-${poolType}-phone`);
    link.saves = 'work';
    await expect(main).not.toContainText(/not yet confirmed|saving/i);
    expect(await saved()).toEqual(['Buffalo Bills']);

    // This one arrives in time, though that is learned only after its lock.
    link.saves = 'arrive unanswered';
    await button(page, /Ravens/).click();
    await expect(main).toContainText('1 pick not yet confirmed');
    await site.goTo(games[2].gameTime);
    link.saves = 'work';
    await expect(main).not.toContainText(/not yet confirmed|too late/i);
    await expect(button(page, /Ravens/)).toHaveAttribute('aria-pressed', 'true');
  });
}

test('a save that is held up on the way undoes no later one', async ({ site, browseAs }) => {
  const { page, link, saved, path, player } = await play(site, browseAs);
  link.saves = 'fail';
  const held = page.waitForRequest((request) => request.method() === 'PUT');
  await button(page, /Ravens/).click();
  const body = (await held).postDataJSON();
  await button(page, /Bills/).click();
  link.saves = 'work';
  await submitPicks(page);
  expect((await player.send('PUT', `${path}/sheet`, body)).body.code).toBe('sheet_changed');
  expect(await saved()).toEqual(['Buffalo Bills']);
});

test('what waits is sent from any page, and yields to a newer pick from elsewhere', async ({
  site,
  browseAs,
}) => {
  const { page, link, saved, path, player, pool } = await play(site, browseAs);
  link.saves = 'fail';
  await button(page, /Chiefs/).click();
  await button(page, /Ravens/).click();
  await expect(page.getByText('2 picks not yet confirmed')).toBeVisible();
  page.on('dialog', (asked) => asked.accept());
  await page.goto('/icon.svg');
  site.clock.set(site.clock.in(HOUR));
  await player.put(`${path}/sheet`, winners({ g3: 'home' }));

  link.saves = 'work';
  await page.goto('/wallet');
  await expectToast(page, `Not saved: ${RAVENS_AT_BILLS}. Another device has changed it`);
  await expect.poll(saved).toEqual(['Kansas City Chiefs', 'Buffalo Bills']);
  await page.goto(`/pools/${pool.id}`);
  await button(card(page, 'Your Picks'), 'Dismiss').click();
  await expect(group(page, RAVENS_AT_BILLS)).toContainText('Saved');
});

test('a bracket outlives a reload in mid-save, and says what the lock took', async ({
  site,
  browseAs,
}) => {
  const form = sheetForm(site.clock, 'march-madness', ncaaField());
  const { page, link, saved } = await play(site, browseAs, form);
  const mine = card(page, 'Your Bracket');
  link.saves = 'hang';
  for (const game of [1, 2, 3, 4, 5])
    await group(mine, `Round of 64, East, game ${game}`).getByRole('button').first().click();
  await expect(mine).toContainText('Saving...');
  link.saves = 'work';
  await page.reload();
  await expect(mine).toContainText('5 of 63 saved');

  link.saves = 'fail';
  await button(mine, 'Fill with Favorites').click();
  await expect(mine).toContainText('58 picks not yet confirmed');
  await site.goTo(form.setup.pickDeadline);
  await expect(mine).toContainText(/Locked.*Not yet confirmed/);
  link.saves = 'work';
  await expect(mine).toContainText(/Too late, so not saved: .* and 55 more/);
  expect(await saved()).toHaveLength(5);
  await inspect(page, 'too-late-bracket');
});

test('a half-typed tiebreaker or score is not sent', async ({ site, browseAs }) => {
  const terms = { poolType: 'football-madness', tiebreakerQuestion: 'Total points?' };
  const { page, sheet, saved } = await play(site, browseAs, terms, PHONE);
  const guess = field(page, /^Tiebreaker/);
  await guess.fill('142');
  await guess.press('Enter');
  await expect.poll(async () => (await sheet()).tiebreakerPick).toBe(142);
  for (const _digit of '142') await guess.press('Backspace');
  await guess.blur();
  await expect(guess).toHaveValue('142');

  await guess.fill('45.5');
  await field(page, 'Dallas Cowboys score').pressSequentially('17');
  await field(page, 'Kansas City Chiefs score').fill('24');
  await field(page, 'Los Angeles Chargers score').pressSequentially('21');
  await button(page, 'Submit All Picks').click();
  await expectToast(page, 'Not saved: Your tiebreaker, Dallas Cowboys @ Philadelphia Eagles.');
  await expect(page.getByText('A guess is a whole number')).toBeVisible();
  expect(await sheet()).toMatchObject({ version: 2, tiebreakerPick: 142 });
  expect(await saved()).toEqual([expect.stringMatching(/24.*21/)]);
  await inspect(page, 'unfinished-phone');
});

test('confidence keeps its order through a lock, and through a reload', async ({
  site,
  browseAs,
}) => {
  const terms = { confidence: true, games: upcomingGames(site.clock, 4) };
  const { page, link, sheet, games } = await play(site, browseAs, terms);
  const number = (team) => field(page, new RegExp(`^Confidence for ${team}`));
  await number('Detroit').selectOption('4');
  await page.reload();
  await expect(number('Detroit')).toHaveValue('4');
  for (const team of ['Dallas Cowboys', 'Kansas City Chiefs', 'Buffalo Bills'])
    await button(page, team).click();
  await submitPicks(page);

  // The Cowboys lock on their saved 3, which the order that is waiting gives to the Chiefs.
  link.saves = 'fail';
  await number('Dallas').selectOption('1');
  await expect(page.getByText('3 picks not yet confirmed')).toBeVisible();
  await site.goTo(games[0].gameTime);
  link.saves = 'work';
  await expectToast(page, 'Not saved: Dallas Cowboys @ Philadelphia Eagles.');
  expect((await sheet()).picks.map(({ confidence }) => confidence)).toEqual([3, 2, 1]);
});

test('NBA Points shows the ranking that is scored, and warns of any team with no value', async ({
  site,
  browseAs,
}) => {
  const teams = PLAYOFF_TEAMS.map((team) => ({ team }));
  const form = sheetForm(site.clock, 'nba-points', teams);
  const { page, sheet, creator, path } = await play(site, browseAs, form, PHONE);
  const mine = card(page, 'Your Picks');
  await expect(mine).toContainText('You score nothing until you change it or save it');
  await inspect(page, 'ranking-offered-phone');
  await submitPicks(page);

  const newcomer = NBA_TEAMS.at(-1).name;
  await creator.put(path, {
    setup: { ...form.setup, teams: [...teams.slice(1), { team: newcomer }] },
  });
  await expect(mine).toContainText(`No value is saved for ${newcomer}`);
  for (const { key, value } of (await sheet()).picks)
    await expect(field(mine, `Value for ${key}`)).toHaveValue(String(value));
  await button(mine, 'Save This Order').click();
  await expect(mine).toContainText('16 of 16 saved');
});

test('one pick that is refused does not take the others with it', async ({ site, browseAs }) => {
  const form = sheetForm(site.clock, 'mlb-season', mlbLines());
  const { page, link, sheet, creator, player, path } = await play(site, browseAs, form);
  const [moved, starred, plain, ...others] = CLUBS;
  link.saves = 'fail';
  for (const team of [moved, starred, plain]) await button(group(page, team), 'Over 80.5').click();
  await button(group(page, starred), 'Best bet').click();

  const teams = mlbLines().with(0, { team: moved, line: 90.5 });
  await creator.put(path, { setup: { ...form.setup, teams } });
  const picks = others.slice(0, 5).map((team) => ({ team, side: 'over', bestBet: true }));
  await player.put(`${path}/sheet`, { picks });
  link.saves = 'work';
  await expect(card(page, 'Your Picks')).toContainText(
    /has moved to 90.5.*6 best bets.*6 of 30 saved/,
  );
  expect((await sheet()).picks.map(({ key }) => key)).toContain(plain);
});
