import { openPool, winners } from '#testing/pools.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { processResults } from './support/journey.ts';
import { button, card, expectToast, field, inspect, paste } from './support/pages.ts';

const SCHEDULE = `Week;Date;Time;Away;Home
1;02/09/2026;12:30;DAL;PHI
1;03/09/2026;18:00;NYJ;NE
1;03/09/2026;18:00;TBD;GB
2;10/09/2026;18:00;PHI;KC`;

const SCORES = `Date,Away,Pts,Home,Pts
2026-09-02,Cowboys,20,Eagles,24
2026-09-02,Chiefs,17,Chargers,17`;

test('a file updates the games of a pool, and another fills in their scores', async ({
  site,
  browseAs,
}) => {
  const { pool, path, creator, players } = await openPool(site, { entrants: 1 });
  const survivor = await openPool(site, { poolType: 'survivor', entrants: 2 });
  await players[0].put(`${path}/sheet`, winners({ g1: 'home' }));
  for (const player of survivor.players)
    await player.put(`${survivor.path}/sheet`, { picks: [{ week: 1, pick: 'PHI' }] });

  const page = await browseAs(creator, `/pools/${pool.id}/edit`, PHONE);
  await button(page, 'Import Schedule from a File').click();
  await paste(page, 'schedule', SCHEDULE);
  await field(page, /^Which comes first/).selectOption('The day');
  await expect(field(page, /^In which time zone/)).toBeVisible();
  await expect(button(page, /^Import \d/)).toHaveCount(0);
  await field(page, /^In which time zone/).selectOption('United Kingdom');
  await expect(card(page, 'Games')).toContainText(/Row 4.*1 new, 1 moved/);
  await expect(field(page, 'Week 2')).not.toBeChecked();
  await inspect(page, 'schedule-file-phone');
  await button(page, 'Import 2 Games').click();
  await button(page, 'Update Pool').click();
  await expectToast(page, 'Pool Updated Successfully');

  await site.goTo('2026-09-04T12:00Z');
  const admin = await browseAs(site.admin, `/admin?pool=${pool.id}`);
  for (const each of [{ pool, path }, survivor]) {
    await field(admin, 'Pool').selectOption(each.pool.id);
    await expect(
      button(admin, each === survivor ? /Survivor Results/ : /Pick 'Em Results/),
    ).toBeVisible();
    await button(admin, 'Import Scores from a File').click();
    await paste(admin, 'scores', SCORES);
    await expect(button(admin, 'Fill In 2 Scores')).toBeVisible();
    if (each !== survivor) await inspect(admin, 'scores-file-desktop');
    await button(admin, 'Fill In 2 Scores').click();
    await processResults(admin);
    expect((await creator.get(`${each.path}/games`)).games).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ gameId: 'g1', awayScore: 20, homeScore: 24 }),
        expect.objectContaining({ gameId: 'g2', outcome: 'draw', homeScore: 17 }),
      ]),
    );
  }
  expect((await creator.get(`${path}/games`)).games).toHaveLength(4);
  expect((await creator.get(`${path}/leaderboard`)).entries).toMatchObject([{ score: 1 }]);
});
