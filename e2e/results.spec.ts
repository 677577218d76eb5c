import { DAY, HOUR } from '#domain/time/display.ts';
import { asResults, CLUBS, mlbLines, nbaField, sheetForm, wholeBracket } from '#testing/fields.ts';
import { openPool, upcomingGames, winners } from '#testing/pools.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { processResults } from './support/journey.ts';
import { button, card, expectToast, field, group, inspect } from './support/pages.ts';

const COWBOYS = 'Dallas Cowboys @ Philadelphia Eagles';
const prizes = (page) => page.getByRole('list', { name: 'Prizes' }).getByRole('listitem');
const conflicts = (page) => page.getByRole('list', { name: 'Conflicts' }).getByRole('listitem');
const process = (page) => button(page, /^Process .* Results$/).click();

test('a form left open shows what others entered, and the last result asks who is paid', async ({
  site,
  browseAs,
}) => {
  const { pool, path, players, results, balances } = await openPool(site, {
    entrants: 2,
    prizeDistribution: { first: 50, second: 30, third: 20 },
  });
  const [ann, bob] = players;
  await ann.put(`${path}/sheet`, winners({ g1: 'home', g2: 'home', g3: 'home' }));
  await site.goTo(site.clock.in(DAY + 2 * HOUR));
  const page = await browseAs(bob, `/pools/${pool.id}`);
  const distribution = card(page, 'Prize Distribution');
  await expect(distribution).toContainText(/\(50%\)1,250 sats.*\(30%\)750 sats.*\(20%\)Not filled/);

  const admin = await browseAs(site.admin, `/admin?pool=${pool.id}`, PHONE);
  const winner = (at) => field(admin, 'Winner').nth(at);
  for (const at of [0, 1]) await winner(at).selectOption('home');
  // Chosen and then undone, so it must follow whatever is entered later.
  for (const choice of ['home', '']) await winner(2).selectOption(choice);
  await results({ gameResults: { g1: 'away', g2: 'away' } });
  await expect(conflicts(admin).first()).toContainText(
    `${COWBOYS}Saved now: Dallas Cowboys wonYou entered: Philadelphia Eagles won`,
  );
  await process(admin);
  await expectToast(admin, 'choose which to keep');
  await inspect(admin, 'results-conflict-phone');
  await button(conflicts(admin).first(), 'Use Theirs').click();
  await button(conflicts(admin).first(), 'Keep Mine').click();
  await results({ gameResults: { g3: 'postponed' } });
  await expect(winner(2)).toHaveValue('postponed');
  await processResults(admin, /Correct these results\?.*Chargers won, corrected from Kansas/);
  const { games } = await ann.get(`${path}/games`);
  expect(games.map(({ outcome }) => outcome)).toEqual(['away', 'home', null]);

  await button(admin, 'Finish Pool Early').click();
  const payout = [`${ann.username} 1,250 sats`, `${bob.username} 750 sats`];
  await expect(prizes(admin)).toHaveText(payout);
  await button(admin, 'Cancel').click();

  await winner(2).selectOption('home');
  await process(admin);
  await expect(prizes(admin)).toHaveText(payout);
  await expect(admin.getByRole('dialog')).toContainText('Prizes are paid at once, for good');
  await inspect(admin, 'results-confirm-phone');
  // What was confirmed is no longer what would be paid.
  await results({ gameResults: { g2: 'away' } });
  await button(admin, 'End the Pool').click();
  await expectToast(admin, 'This pool has changed since you looked');
  expect(await balances()).toEqual([0, 0]);

  await winner(2).selectOption('away');
  await processResults(admin, /1,000 sats.*1,000 sats/);
  await expect(distribution).toContainText(/1,000 sats, tied.*1,000 sats, tied.*Not filled/);
  await inspect(page, 'prizes-tied');
});

test('a score or an answer that is no whole number is refused, and not changed', async ({
  site,
  browseAs,
}) => {
  const { pool, path } = await openPool(site, {
    poolType: 'football-madness',
    games: upcomingGames(site.clock, 1),
    tiebreakerQuestion: 'Total points?',
  });
  await site.goTo(site.clock.in(DAY));
  const admin = await browseAs(site.admin, `/admin?pool=${pool.id}`);
  const row = group(admin, COWBOYS);
  await field(admin, /^Tiebreaker answer/).fill('45.5');
  for (const [away, home, refusal] of [
    ['-5', '0', 'A score is a whole number from 0 to 999'],
    ['7', '', 'Please enter scores for all games'],
    ['0', '0.9', 'A score is a whole number from 0 to 999'],
  ]) {
    await field(row, 'Dallas Cowboys score').fill(away);
    await field(row, 'Philadelphia Eagles score').fill(home);
    await process(admin);
    await expectToast(admin, refusal);
    await expect(row).not.toContainText('Final Score');
  }
  await inspect(admin, 'results-bad-score');
  await field(row, 'Philadelphia Eagles score').fill('9');
  await process(admin);
  await expectToast(admin, 'The tiebreaker answer is a whole number');
  expect((await site.admin.get(`${path}/games`)).games[0].status).toBe('scheduled');
});

test('losses need wins, and a record that someone else entered is not overwritten', async ({
  site,
  browseAs,
}) => {
  const form = sheetForm(site.clock, 'mlb-season', mlbLines());
  const { pool, results } = await openPool(site, form);
  await site.goTo(form.setup.pickDeadline);
  const admin = await browseAs(site.admin, `/admin?pool=${pool.id}`);
  const [club] = CLUBS;
  await field(admin, `${club} losses`).fill('30');
  await process(admin);
  await expectToast(admin, `${club}: Enter the wins as well as the losses`);
  await field(admin, `${club} wins`).fill('40');
  await results({ teamWins: { [club]: { wins: 44, losses: 31 } } });
  await expect(conflicts(admin)).toContainText(['Saved now: 44-31You entered: 40-30']);
});

test("a series' length is never assumed, in a pick or in a result", async ({ site, browseAs }) => {
  const teams = nbaField();
  const form = sheetForm(site.clock, 'nba-bracket', teams);
  const { pool, path, players, results, balances } = await openPool(site, { entrants: 2, ...form });
  const [inSix, inFive] = players;
  const real = wholeBracket(teams, 'top', 5);
  const champion = `1 ${teams[0].team}`;
  await inSix.put(`${path}/sheet`, { picks: real.with(-1, { ...real.at(-1), games: 6 }) });
  await inFive.put(`${path}/sheet`, { picks: real.slice(0, -1) });

  const page = await browseAs(inFive, `/pools/${pool.id}`);
  const finalPick = async () =>
    (await inFive.get(`${path}/sheet`)).picks.find(({ key }) => key === 'R4G1');
  await button(group(page, 'NBA Finals'), champion).click();
  await expect.poll(finalPick).toMatchObject({ games: null });
  await expect(group(page, 'NBA Finals')).toContainText(/in \?.*No length is chosen yet/);
  await inspect(page, 'bracket-no-length');
  await button(group(page, 'NBA Finals'), 'In 5 games').click();
  await expect.poll(finalPick).toMatchObject({ games: 5 });

  await site.goTo(form.setup.pickDeadline);
  await results(asResults(real.slice(0, -1)));
  const admin = await browseAs(site.admin, `/admin?pool=${pool.id}`);
  await button(group(admin, 'NBA Finals'), champion).click();
  await field(admin, /^Tiebreaker answer/).fill('194');
  await process(admin);
  await expectToast(admin, 'Choose how many games it took: NBA Finals');
  await button(group(admin, 'NBA Finals'), 'In 5 games').click();
  await processResults(admin, `${inFive.username} 2,000 sats`);
  expect(await balances()).toEqual([0, 2000]);
});

test('correcting a fixture shows a conflict, and names the pool already paid', async ({
  site,
  browseAs,
}) => {
  const games = (await site.admin.get('/api/schedules/nfl')).games.slice(0, 2);
  await openPool(site, { name: 'Still going', games });
  const paid = await openPool(site, { name: 'Opening night', entrants: 1, games: [games[0]] });
  const [{ fixtureId: id, awayTeam, homeTeam }] = (await site.admin.get(`${paid.path}/games`))
    .games;
  await site.goTo(games[0].gameTime);

  const admin = await browseAs(site.admin, '/admin/fixtures', PHONE);
  await field(admin, `${awayTeam} score`).fill('-5');
  await field(admin, `${homeTeam} score`).fill('24');
  await button(admin, 'Preview').click();
  await expectToast(admin, 'A score is a whole number');
  await field(admin, `${awayTeam} score`).fill('17');
  const result = { awayScore: 24, homeScore: 17 };
  await site.admin.post('/api/admin/fixtures', { fixtures: [{ id, result }] });
  await expect(conflicts(admin)).toContainText([`Saved now: ${awayTeam} 24 - 17 ${homeTeam}`]);
  await button(admin, 'Keep Mine').click();
  await button(admin, 'Preview').click();
  await expect(admin.getByRole('list', { name: 'Already paid' })).toContainText(
    /Opening night, on .* won \(24-17\)/,
  );
  await inspect(admin, 'fixtures-already-paid-phone');
  await button(admin, 'Send to 1 Pool').click();
  await expectToast(admin, 'They reached 1 pool');
});
