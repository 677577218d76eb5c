import { describe, expect, it } from 'vitest';
import { mlbLines, sheetForm } from '#testing/fields.ts';
import { game, openPool } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

const FINNISH = 'Ottelut\nPäivä;Klo;Koti;Vieras;Yleisö\n2026-09-13;18:30;HJK;KuPS;5000';
const COLUMNS = 'columns=1:date,2:time,3:home,4:away';

const preview = async (user, query = '', file = FINNISH) =>
  (await user.send('POST', `/api/schedules/preview?timeZone=UTC&${query}`, file)).body;
const meanings = ({ reading }) => reading.columns.map(({ meaning }) => meaning);
const HJK_AT_HOME = [{ homeTeam: 'HJK', awayTeam: 'KuPS', gameTime: '2026-09-13T18:30:00.000Z' }];

describe('a table in any language', () => {
  it('is refused with its own rows, and read once its columns are named', async () => {
    const user = await site.register();
    expect(await preview(user)).toMatchObject({
      code: 'invalid_input',
      reading: {
        headerRow: 2,
        rows: [{ row: 3, cells: ['2026-09-13', '18:30', 'HJK', 'KuPS', '5000'] }],
      },
    });
    const read = await preview(user, COLUMNS);
    expect(read).toMatchObject({ games: HJK_AT_HOME, problems: [] });
    expect(meanings(read)).toEqual(['date', 'time', 'home', 'away', null]);
  });

  it('is remembered by its headings, for that account, until that is undone', async () => {
    const [user, other] = await site.players(2);
    await preview(user, COLUMNS);
    const next = 'PÄIVÄ,klo,Koti,Vieras,Yleisö\n2026-09-13,18:30,HJK,KuPS,1';
    expect(await preview(user, '', next)).toMatchObject({
      games: HJK_AT_HOME,
      reading: { remembered: true },
    });
    expect((await preview(other, '', next)).success).toBe(false);
    await preview(user, 'columns=auto', next);
    expect((await preview(user, '', next)).success).toBe(false);
  });

  it('may have no headings at all', async () => {
    const read = await preview(site.admin, COLUMNS, '2026-09-13,18:30,HJK,KuPS');
    expect(read).toMatchObject({ games: HJK_AT_HOME, reading: { headerRow: null } });
  });
});

it('lets a choice overrule a heading', async () => {
  const file = 'Date,Time,Away,Home\n2026-09-13,18:30,HJK,KuPS';
  expect((await preview(await site.register(), 'columns=3:home,4:away', file)).games).toMatchObject(
    HJK_AT_HOME,
  );
});

it.each([
  ['columns=date', 'columns', 'by number and meaning'],
  ['columns=9:date', 'columns', 'no column 9'],
  ['columns=1:constructor', 'columns', 'not something that a column can be'],
  ['columns=1:date,2:date', 'columns', 'Two columns'],
  ['columns=1:date', 'file', 'A column is missing'],
  ['headerRow=40', 'headerRow', 'Row 40 is empty'],
  ['sheet=2', 'sheet', 'no sheet 2'],
])('refuses %s', async (query, field, words) => {
  expect((await preview(site.admin, query)).fields).toEqual({
    [field]: expect.stringContaining(words),
  });
});

describe('statistics', () => {
  async function reader() {
    const games = [game('g1', 'GB', 'KC', '2026-09-13T18:00Z')];
    const { path } = await openPool(site, { poolType: 'nfl-fantasy', games });
    return (file, columns = '') =>
      site.admin.post(`${path}/results/preview?week=1&columns=${columns}`, file);
  }
  const lineOf = ({ results }) => Object.values(results.statistics)[0];

  it('ask about each column of numbers that was not read', async () => {
    const read = await reader();
    const file = 'Player,CMP,ATT,YDS,TD,INT,FPTS\nJordan Love QB - GB,20,30,210,2,1,14.4';
    let found = await read(file);
    expect(found.problems).toEqual([
      {
        row: 1,
        message: 'The numbers in column 4 ("YDS") and column 5 ("TD") were not read',
        kept: true,
      },
    ]);
    for (const label of ['Passing yards', 'Passing touchdowns'])
      found = await read(file, found.questions[0].options.find((one) => one.label === label).value);
    expect(found).toMatchObject({ problems: [], questions: [] });
    expect(lineOf(found)).toEqual({ passingYards: 210, passingTouchdowns: 2, interceptions: 1 });
  });

  it('take merged headings, and not the yards lost to sacks', async () => {
    const found = await (
      await reader()
    )(
      ',,Passing,,,,,,Rushing,,\nPlayer,Tm,Cmp,Yds,TD,Int,Sk,Yds,Att,Yds,TD\nJordan Love,GNB,20,210,2,1,3,19,4,12,0',
    );
    expect([found.questions, lineOf(found)]).toEqual([
      [],
      {
        passingYards: 210,
        passingTouchdowns: 2,
        interceptions: 1,
        rushingYards: 12,
        rushingTouchdowns: 0,
      },
    ]);
  });
});

it.each([
  'Cubs: 85.5',
  'Cubs 85.5 (-115)',
  'Cubs – O/U 85½ -115/-105',
  '1. Chicago Cubs o85.5 (Over -110, Under -110)',
  'Team\tOdds\tWin Total\nCubs\t-115\t85.5 (-115)',
])('reads the line in %j', async (file) => {
  expect(await site.admin.post('/api/setups/preview?poolType=mlb-season', file)).toMatchObject({
    teams: [{ team: 'Chicago Cubs', line: 85.5 }],
    problems: [],
  });
});

it('reads records as they come, but not a wide table whose headings it does not know', async () => {
  const { path } = await openPool(site, sheetForm(site.clock, 'mlb-season', mlbLines()));
  const read = async (file) =>
    (await site.admin.send('POST', `${path}/results/preview`, file)).body;
  for (const file of ['Cubs: 94-68 (.580)', 'Cubs (94–68)', 'Team,Record\nCubs,94-68'])
    expect((await read(file)).results.teamWins).toEqual({
      'Chicago Cubs': { wins: 94, losses: 68 },
    });
  expect((await read('Equipo,JJ,G,P\nCubs,162,94,68')).message).toContain('No header row');
});
