import { game, openPool } from '#testing/pools.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { startPool } from './support/journey.ts';
import { button, card, expectToast, field, inspect, paste } from './support/pages.ts';

const FINNISH = 'Päivä;Klo;Koti;Vieras;Yleisö\n2026-09-13;18:30 UTC;HJK;KuPS;5000';

test('the columns of a file in another language are named once', async ({ site, browseAs }) => {
  const page = await browseAs(await site.register(), '/create-pool', PHONE);
  async function read() {
    await startPool(page, "Soccer Pick 'Em");
    await button(page, 'Import Schedule from a File').click();
    await paste(page, 'schedule', FINNISH);
  }
  await read();
  await expect(card(page, 'Games')).toContainText('No header row was found');
  for (const [at, label] of ['Date', 'Time', 'Home team', 'Away team'].entries())
    await field(page, new RegExp(`^Column ${at + 1},`)).selectOption({ label });
  await expect(button(page, 'Import 1 Game')).toBeEnabled();
  await expect(card(page, 'Games')).toContainText('4 of 5 columns read. Not used: Yleisö.');
  await inspect(page, 'import-columns-phone');

  page.once('dialog', (asked) => asked.accept());
  await page.reload();
  await read();
  await expect(card(page, 'Games')).toContainText(/you made last time.*HJK – KuPS/);
  await button(page, 'Forget My Choices').click();
  await expect(card(page, 'Games')).toContainText('No header row was found');
  await expect(button(page, 'Import 1 Game')).toHaveCount(0);
});

test('a few games are chosen from a large file', async ({ site, browseAs }) => {
  const rows = Array.from({ length: 870 }, (_, n) => {
    const week = Math.floor(n / 87);
    const day = new Date(Date.UTC(2026, 8, 5 + 7 * week, 19)).toISOString();
    return `${week + 1},${day},Visitors ${n % 87},${n % 87 < 3 ? 'State' : 'Hosts'} ${n % 87}`;
  });
  const page = await browseAs(await site.register(), '/create-pool');
  await startPool(page, 'CFB Season Challenge');
  await button(page, 'Import Schedule from a File').click();
  await paste(page, 'schedule', ['week,date,away,home', ...rows].join('\n'));
  await button(page, 'None').click();
  await field(page, 'Week 1').check();
  await field(page, 'Search the games').fill('state');
  await button(page, 'Take Only These 3').click();
  await field(page, /^Visitors 1 @ State 1/).uncheck();
  await field(page, 'Search the games').fill('');
  await field(page, 'Games of').selectOption('Hosts 40');
  await field(page, /^Visitors 40 @/).check();
  await inspect(page, 'import-choice-desktop');
  await button(page, 'Import 3 Games').click();
  await expectToast(page, '3 new');
});

test('a corrected file corrects its games, and adds none', async ({ site, browseAs }) => {
  const games = [
    game('a', 'Brentfrod', 'Everton', '2026-09-19T14:00Z'),
    game('b', 'Arsenal', 'Fulham', '2026-09-20T14:00Z'),
    game('c', 'Chelsea', 'Burnley', '2026-09-20T16:00Z'),
  ];
  const { pool, path, creator } = await openPool(site, { poolType: 'soccer-pickem', games });
  const page = await browseAs(creator, `/pools/${pool.id}/edit`, PHONE);
  await button(page, 'Import Schedule from a File').click();
  await paste(
    page,
    'schedule',
    'date,away,home\n2026-09-19 14:00Z,Brentford,Everton\n2026-09-21 19:00Z,Fulham,Arsenal',
  );
  await expect(button(page, 'Decide 2 Games First')).toBeDisabled();
  await expect(field(page, /not in the file/)).toContainText('Burnley – Chelsea');
  await inspect(page, 'import-again-phone');
  for (const question of [/^Is Everton – Brentford/, /^Is Arsenal – Fulham/])
    await field(page, question).selectOption('correct');
  await button(page, 'Import 2 Games').click();
  await button(page, 'Update Pool').click();
  await expectToast(page, 'Pool Updated Successfully');
  expect((await creator.get(`${path}/games`)).games).toMatchObject([
    { gameId: 'a', awayTeam: 'Brentford' },
    { gameId: 'c' },
    { gameId: 'b', homeTeam: 'Arsenal', gameTime: '2026-09-21T19:00:00.000Z' },
  ]);
});

test('statistics fill nothing in while a column of numbers is unread', async ({
  site,
  browseAs,
}) => {
  const games = [game('g1', 'GB', 'KC', '2026-09-13T18:00Z')];
  const { pool } = await openPool(site, { poolType: 'nfl-fantasy', games, entrants: 1 });
  await site.goTo('2026-09-14T00:00Z');
  const page = await browseAs(site.admin, `/admin?pool=${pool.id}`);
  await button(page, 'Import Statistics').click();
  await paste(page, 'statistics', 'Player,YDS,TD,INT\nJordan Love (GB),210,2,1');
  await field(page, /What is in column 2/).selectOption({ label: 'Passing yards' });
  await expect(field(page, /What is in column 3/)).toHaveValue('');
  await expect(button(page, /^Fill In/)).toHaveCount(0);
  await inspect(page, 'import-statistics-desktop');
  await field(page, /What is in column 3/).selectOption({ label: 'Passing touchdowns' });
  await button(page, 'Fill In 1 Player').click();
  await expect(page.getByRole('main')).toContainText('14.4');
});
