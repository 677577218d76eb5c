import { DAY, HOUR } from '#domain/time/display.ts';
import { at, poolToEdit } from '#testing/game-editing.ts';
import { seriesForm } from '#testing/mechanics.ts';
import { game, openPool } from '#testing/pools.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { button, card, expectToast, field, inspect, openTab } from './support/pages.ts';

const STALE = 'The pool has changed since you opened this form';

async function update(page) {
  await button(page, 'Update Pool').click();
  await expectToast(page, 'Pool Updated Successfully');
}

test('a form left open keeps what others saved, and asks before it clears picks', async ({
  site,
  browseAs,
}) => {
  const opened = await poolToEdit(site, { lastWeek: 2 });
  const { pool, creator, path } = opened;
  const page = await browseAs(creator, `/pools/${pool.id}/edit`, PHONE);
  await expect(field(page, 'Max Participants')).toHaveValue('16');
  await creator.put(path, { maxParticipants: 20 });
  await expect(field(page, 'Max Participants')).toHaveValue('20');

  await field(page, 'Pool Name').fill('Renamed');
  await button(page, /^Week 1/).click();
  await button(page, /^Remove Dallas/).click();
  await creator.put(path, { visibility: 'private' });
  await opened.add(game('g9', 'NYJ', 'NE', site.clock.in(8 * DAY), { week: 2 }), site.admin);
  await opened.pick({ g1: 'home', g9: 'home' });
  await expect(page.getByText(STALE)).toBeVisible();
  await inspect(page, 'edit-stale-phone');

  await button(page, 'Update Pool').click();
  await expect(page.getByRole('dialog')).toContainText('This clears 1 pick.');
  await inspect(page, 'edit-clears-picks-phone');
  expect(await opened.picks()).toHaveLength(2);
  await button(page, 'Save and Clear Picks').click();
  await expectToast(page, 'Pool Updated Successfully');
  expect(await opened.current()).toMatchObject({
    name: 'Renamed',
    visibility: 'private',
    maxParticipants: 20,
  });
  expect([await opened.picks(), await opened.stored()]).toMatchObject([['NE'], { length: 3 }]);
});

for (const [answer, name, kickoff] of [
  ['Keep Mine', 'Mine', '2026-10-01T17:00:00.000Z'],
  ['Keep Theirs', 'Theirs', '2026-10-02T17:00:00.000Z'],
]) {
  test(`a clash is shown, and settled by ${answer}`, async ({ site, browseAs }) => {
    const opened = await poolToEdit(site);
    const page = await browseAs(opened.creator, `/pools/${opened.pool.id}/edit`);
    await field(page, 'Pool Name').fill('Mine');
    await field(page, 'Max Participants').fill('30');
    await button(page, /^Week 1/).click();
    await button(page, /^Baltimore/).click();
    await field(page, 'Game Time (ET)').fill('2026-10-01T13:00');
    await opened.creator.put(opened.path, { name: 'Theirs', visibility: 'private' });
    await opened.change('g3', at('2026-10-02T13:00'), site.admin);

    await button(page, 'Update Pool').click();
    await expect(page.getByRole('dialog')).toContainText(/name to "Theirs".*Baltimore.*Oct 2/);
    await inspect(page, 'edit-clash-desktop');
    await button(page, answer).click();
    await expect(field(page, 'Pool Name')).toHaveValue(name);
    await expect(field(page, 'Private Pool')).toBeChecked();
    await expect(page.getByText('Changes not saved')).toBeVisible();
    await expect(page.getByText(STALE)).toHaveCount(0);
    await update(page);
    expect(await opened.current()).toMatchObject({
      name,
      maxParticipants: 30,
      visibility: 'private',
    });
    expect((await opened.game('g3')).gameTime).toBe(kickoff);
  });
}

test('after the first lock a creator moves a distant game, and corrects one without picks', async ({
  site,
  browseAs,
}) => {
  const games = [
    game('g1', 'Arsenal', 'Spurs', site.clock.in(DAY), { week: 'Matchday 1' }),
    game('g2', 'Leeds', 'Chelsae', site.clock.in(DAY + 3 * HOUR), { week: 'Matchday 1' }),
    game('g3', 'Spurs', 'Arsenal', site.clock.in(180 * DAY), { week: 'Matchday 30' }),
  ];
  const opened = await poolToEdit(site, { poolType: 'soccer-pickem', games });
  const picks = [{ gameId: 'g3', predictedHomeScore: 2, predictedAwayScore: 1 }];
  await opened.player.put(`${opened.path}/sheet`, { picks });
  await site.goTo(games[0].gameTime);

  const page = await browseAs(opened.creator, `/pools/${opened.pool.id}/edit`, PHONE);
  await button(page, 'Expand All').click();
  await button(page, /^Chelsae/).click();
  await field(page, 'Home Team').fill('Chelsea');
  await button(page, /^Arsenal/).click();
  await expect(field(page, 'Home Team').last()).toBeDisabled();
  await expect(button(page, /^Remove /)).toHaveCount(1);

  // The refusal is of the second game sent, which is the third on the form.
  const kickoff = field(page, 'Game Time (ET)').last();
  await kickoff.fill('2027-12-01T13:00');
  await button(page, 'Update Pool').click();
  await expect(kickoff).toHaveAccessibleDescription(/more than 300 days away/);
  await inspect(page, 'edit-begun-phone');
  await kickoff.fill('2027-02-01T13:00');
  await update(page);
  expect(await opened.stored()).toMatchObject([
    {},
    { homeTeam: 'Chelsea' },
    { locksAt: '2027-02-01T18:00:00.000Z' },
  ]);
});

test('the second championship series is added after the first has locked, and put right', async ({
  site,
  browseAs,
}) => {
  const form = { poolType: 'mlb-playoff-points', games: [], entrants: 1 };
  const { pool, path, creator, players } = await openPool(site, form);
  const first = seriesForm('CS1', site.clock.in(DAY));
  await creator.post(`${path}/mlb-series`, first);
  await site.goTo(first.pickDeadline);

  const page = await browseAs(creator, `/pools/${pool.id}`, PHONE);
  await openTab(page, 'Games');
  await button(page, 'Add Series').click();
  await field(page, 'Team 1').fill('Cubs');
  await field(page, 'Team 2').fill('Mets');
  await field(page, 'Pick Deadline (ET)').fill('2026-10-12T20:00');
  await button(page, 'Save Series').click();
  await expect(field(page, 'Team 2')).toHaveAccessibleDescription(/Mets vs Cubs is already in/);
  await field(page, 'Team 1').fill('Tigres');
  await field(page, 'Team 2').fill('Astros');
  await button(page, 'Save Series').click();
  await expectToast(page, 'Series created');

  await button(page, 'Edit Tigres vs Astros').click();
  await field(page, 'Team 1').fill('Tigers');
  const [, second] = (await creator.get(`${path}/mlb-series`)).series;
  const theirs = { ...second, team1: 'Twins', pickDeadline: '2026-10-13T20:00' };
  await site.admin.put(`${path}/mlb-series/${second.id}`, theirs);
  await button(page, 'Save Series').click();
  await button(page, 'Keep Mine').click();
  await expect(field(page, 'Pick Deadline (ET)')).toHaveValue('2026-10-13T20:00');
  await button(page, 'Save Series').click();
  await expectToast(page, 'Series updated');

  const picks = [{ seriesId: second.id, seriesWinner: 'Tigers', gamesInSeries: 5 }];
  await players[0].put(`${path}/sheet`, { picks });
  await page.reload();
  await button(page, 'Edit Tigers vs Astros').click();
  await expect(page.getByRole('dialog')).toContainText('this series has picks');
  await expect(field(page, 'Team 1')).toBeDisabled();
  await inspect(page, 'series-times-only-phone');
  await field(page, 'Pick Deadline (ET)').fill('2026-10-14T20:00');
  await button(page, 'Save Series').click();
  await expect(card(page, 'Series Management')).toContainText('Oct 14, 8:00');

  const admin = await browseAs(site.admin, `/pools/${pool.id}`);
  await button(admin, 'Remove Tigers vs Astros').click();
  await expect(admin.getByRole('dialog')).toContainText('This clears 1 pick.');
});
