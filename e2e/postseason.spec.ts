import { TestClock } from '#testing/clock.ts';
import { ncaaField, sheetForm, wholeBracket } from '#testing/fields.ts';
import { openAny } from '#testing/mechanics.ts';
import { cfpField, nflField } from '#testing/playoffs.ts';
import { DESKTOP, expect, PHONE, test } from './support/fixtures.ts';
import { finishPool, join, processResults, startPool, submitPicks } from './support/journey.ts';
import {
  button,
  card,
  expectToast,
  field,
  fillIn,
  group,
  inspect,
  pagesPrinted,
  paste,
  standings,
} from './support/pages.ts';

test.use({
  siteOptions: async ({ browserName: _browser }, provide) =>
    provide({ clock: new TestClock('2027-01-12T17:00:00Z') }),
});

const pasted = (teams) =>
  teams.map(({ region, seed, team }) => [region, seed, team].filter(Boolean).join(', ')).join('\n');

async function createFromCard(page, creator, title) {
  await button(page, new RegExp(`^${title}`)).click();
  await field(page, 'Pool Name').fill(`Our ${title}`);
  return finishPool(page, creator);
}

test('an administrator enters the field once, and pools made from cards follow it', async ({
  site,
  browseAs,
}) => {
  const [creator, player] = await site.players(2);
  const form = await browseAs(creator, '/create-pool', PHONE);
  const playoffs = await createFromCard(form, creator, 'NFL playoffs');
  await expect(form.getByText(/Waiting for the site to supply/)).toBeVisible();
  await player.enter(playoffs.pool);

  const admin = await browseAs(site.admin, '/admin/tournaments?key=nfl-2027');
  await fillIn(admin, 'teams', pasted(nflField()));
  await field(admin, 'Pick Deadline (ET)').fill('2027-01-16T16:30');
  await button(admin, 'Save the Field').click();
  await expectToast(admin, 'It reached 1 pool');
  const phone = await browseAs(player, `/pools/${playoffs.pool.id}`, PHONE);
  await expect(card(phone, 'Coming Up').getByRole('listitem')).toHaveCount(6);

  await field(admin, 'Los Angeles Chargers @ New England Patriots (ET)').fill('2027-01-16T16:30');
  await inspect(admin, 'fields');
  await button(admin, 'Preview').click();
  await button(admin, 'Send to 1 Pool').click();
  await button(group(phone, 'Los Angeles Chargers @ New England Patriots'), /Patriots/).tap();
  await expect(card(phone, 'Coming Up').getByRole('listitem')).toHaveCount(5);
  await inspect(phone, 'playoffs');

  await form.goto('/create-pool');
  const brackets = await createFromCard(form, creator, 'NFL bracket');
  await player.enter(brackets.pool);
  const desktop = await browseAs(player, `/pools/${brackets.pool.id}`, DESKTOP);
  await button(group(desktop, 'Wild Card, AFC, game 1'), /Patriots/).focus();
  for (const key of ['ArrowDown', 'Enter', 'ArrowDown', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter'])
    await desktop.keyboard.press(key);
  await expect(group(desktop, 'Divisional, AFC, game 1')).toContainText(/Broncos.*Chargers/);
  await desktop.keyboard.press('ArrowRight');
  await expect(button(group(desktop, 'Divisional, AFC, game 2'), /Steelers/)).toBeFocused();
  await button(desktop, 'Fill with Favorites').click();
  await submitPicks(desktop);
  await inspect(desktop, 'nfl-bracket');
  expect(await pagesPrinted(desktop, 'nfl-bracket')).toBe(1);
});

test('a creator with seeds of their own gives each matchup its kickoff', async ({
  site,
  browseAs,
}) => {
  const creator = await site.register();
  const page = await browseAs(creator, '/create-pool', PHONE);
  await startPool(page, "NFL Playoff Pick 'Em");
  await fillIn(page, 'teams', pasted(nflField()));
  await button(card(page, 'Rounds'), 'Show').click();
  await field(group(page, 'Round 4'), 'Multiplier').fill('10');
  await inspect(page, 'playoffs-form');
  const { pool, path } = await finishPool(page, creator);
  expect(pool.rounds.map(({ multiplier }) => multiplier)).toEqual([1, 2, 3, 10]);

  const matchup = page.getByRole('listitem', { name: 'Buffalo Bills @ Jacksonville Jaguars' });
  await field(matchup, 'Kickoff (ET)').fill('2027-01-17T13:00');
  await button(matchup, 'Add Game').click();
  await expect(matchup).toHaveCount(0);
  expect((await creator.get(`${path}/games`)).games).toMatchObject([
    { week: 'Wild Card', gameTime: '2027-01-17T18:00:00.000Z' },
  ]);
});

test('a college bracket takes its own points, and 64 teams print on one page', async ({
  site,
  browseAs,
}) => {
  const creator = await site.register();
  const page = await browseAs(creator, '/create-pool');
  await startPool(page, 'College Football Playoff Bracket');
  await fillIn(page, 'teams', pasted(cfpField()));
  await field(page, 'Pick Deadline (ET)').fill('2027-01-16T12:00');
  await field(page, 'Championship (points)').fill('20');
  await field(page, 'Upset Bonus').check();
  const { pool } = await finishPool(page, creator);
  expect(pool.scoringRules).toEqual({ roundPoints: [1, 2, 4, 20], upsetBonus: true });
  await join(page);
  await button(page, 'Fill with Favorites').click();
  await submitPicks(page);
  await inspect(page, 'cfp-bracket');

  const march = await openAny(site, sheetForm(site.clock, 'march-madness', ncaaField()));
  await march.save(march.players[0], wholeBracket(ncaaField()), { tiebreakerPick: 141 });
  expect(
    await pagesPrinted(await browseAs(march.players[0], `/pools/${march.pool.id}`, PHONE), 'march'),
  ).toBe(1);
});

test('forty bowls are imported with their names, and ranked on a phone', async ({
  site,
  browseAs,
}) => {
  const creator = await site.register();
  const page = await browseAs(creator, '/create-pool', PHONE);
  await button(page, /Ways to Play/).tap();
  await button(page, /^Bowl Pick 'Em/).tap();
  await field(page, 'Pool Name').fill('Bowl Mania');
  await button(page, 'Import Schedule from a File').tap();
  const rows = Array.from(
    { length: 40 },
    (_, at) =>
      `Number ${at + 1} Bowl,2027-01-${14 + (at % 10)}T20:00Z,Northern ${at + 1} State,Southern ${at + 1} Tech`,
  );
  await paste(page, 'schedule', ['Bowl,Date,Away,Home', ...rows].join('\n'));
  await button(page, 'Import 40 Games').tap();
  const { path } = await finishPool(page, creator);
  await join(page);

  const last = 'Northern 40 State vs Southern 40 Tech';
  await expect(group(page, last)).toContainText('Number 40 Bowl');
  await button(group(page, last), 'Southern 40 Tech').tap();
  await inspect(page, 'bowls-picking');
  await button(page, 'Rank Your Picks').tap();
  await field(page, `Confidence for ${last}`).selectOption('40');
  await submitPicks(page);
  expect((await creator.get(`${path}/sheet`)).picks).toMatchObject([
    { pick: 'Southern 40 Tech', confidence: 40 },
  ]);
  await inspect(page, 'bowls');
});

test('a prop sheet is pasted, answered and marked', async ({ site, browseAs }) => {
  const creator = await site.register();
  const page = await browseAs(creator, '/create-pool', PHONE);
  await button(page, /^Awards night/).tap();
  await field(page, 'Pool Name').fill('The Oscars');
  const films = Array.from({ length: 10 }, (_, at) => `Film ${at + 1}`);
  await fillIn(page, 'questions', `Best Picture (3 points)\n${films.join('\n')}`);
  await button(page, 'Add Question').tap();
  await field(group(page, 'Question 2'), 'Question').fill('Does it run late?');
  await field(group(page, 'Question 2'), 'Choices, one a line').pressSequentially('Yes\nOf course');
  await field(page, 'Pick Deadline (ET)').fill('2027-01-13T19:00');
  await inspect(page, 'props-form');
  const { pool } = await finishPool(page, creator);
  await join(page);
  await page.getByRole('combobox', { name: 'Best Picture' }).selectOption('Film 7');
  await button(page, 'Of course').tap();
  await submitPicks(page);
  await inspect(page, 'props');

  await site.goTo('2027-01-14T03:00:00Z');
  await page.goto(`/pools/${pool.id}/results`);
  for (const film of ['Film 2', 'Film 7'])
    await page.getByRole('combobox', { name: 'Best Picture' }).selectOption(film);
  await button(group(page, 'Does it run late?'), 'Void').tap();
  await inspect(page, 'props-results');
  await processResults(page, 'These results end the pool');
  await page.goto(`/pools/${pool.id}`);
  await expect(standings(page)).toContainText('3 pts');
  await inspect(page, 'props-marked');
});

test("a soccer fan's 2:1 backs the home team", async ({ site, browseAs }) => {
  const creator = await site.register();
  const page = await browseAs(creator, '/create-pool', PHONE);
  await button(page, /^Soccer matchdays/).tap();
  await field(page, 'Pool Name').fill('Tipprunde');
  await button(page, 'Import Schedule from a File').tap();
  await paste(
    page,
    'schedule',
    'Spieltag;Datum;Heim;Gast\n17;2027-01-16T14:30Z;Bayern;Dortmund\n18;2027-01-23T14:30Z;Mainz;Bremen',
  );
  await expect(group(page, 'Weeks to take')).toContainText(/Matchday 17.*Matchday 18/);
  await button(page, 'Import 2 Games').tap();
  const { pool, path } = await finishPool(page, creator);
  expect(pool.scoringRules).toEqual({ outcomePoints: 2, differencePoints: 3, exactScorePoints: 4 });
  await join(page);
  const scores = page.getByRole('group', { name: /^Bayern.* – .*Dortmund/ }).getByRole('textbox');
  await scores.first().fill('2');
  await scores.last().fill('1');
  await submitPicks(page);
  expect((await creator.get(`${path}/sheet`)).picks).toMatchObject([
    { week: 'Matchday 17', predictedOutcome: 'home' },
  ]);
  await inspect(page, 'soccer');
});
