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
    const file = 'Player,G,ATT,YDS,TD,INT,FPTS\nJordan Love QB - GB,1,30,210,2,1,14.4';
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

  it('go by the counts before them, and stop where other headings begin', async () => {
    const found = await (
      await reader()
    )(
      'Player,C/ATT,YDS,TD,INT\nJordan Love,17/34,260,2,1\nPlayer,CAR,YDS,TD,LONG\nJosh Jacobs,16,84,1,32',
    );
    expect(Object.values(found.results.statistics)).toEqual([
      { passingYards: 260, passingTouchdowns: 2, interceptions: 1 },
    ]);
    expect(found.problems).toEqual([
      { row: 3, message: expect.stringContaining('Other headings') },
    ]);
  });

  it("do not take a runner's yards for passing, as was chosen for the last file", async () => {
    const read = await reader();
    await read('Player,YDS\nJordan Love,260', '2:passingYards');
    const { results, problems } = await read('Player,YDS\nJosh Jacobs,84');
    expect([results.statistics, problems]).toEqual([
      {},
      [{ row: 2, message: expect.stringContaining('no quarterback') }],
    ]);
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
  'Cubs Over 85.5 (-110) Under 85.5 (-110)',
  'Team\tDraftKings\nCubs\t85.5',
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
  for (const file of [
    'Cubs: 94-68 (.580)',
    'Cubs (94–68)',
    'Team,Record\nCubs,94-68',
    'NL Central,W,L,W%\nCubs,94,68,.580',
  ])
    expect((await read(file)).results.teamWins).toEqual({
      'Chicago Cubs': { wins: 94, losses: 68 },
    });
  expect((await read('Cubs,162,94,68')).problems[0].message).toContain('more than a season');
  expect((await read('Equipo,JJ,G,P\nCubs,162,94,68')).message).toContain('No header row');
});

it.each([
  [
    'East (Newark)\n11a. Texas\n11b. Xavier\nNo. 3 Iowa (20-11), 2:50 p.m. (CBS)',
    ['East 11 Texas', 'East 11 Xavier', 'East 3 Iowa'],
    [],
  ],
  ['East\tWest\n1 Duke\t1 Florida', ['East 1 Duke', 'West 1 Florida'], []],
  ['East\n1 Duke\nNorth Carolina\n2 Troy', ['East 1 Duke', 'East 2 Troy'], [3]],
])('reads the field in %j', async (file, expected, faults) => {
  const { teams, problems } = await site.admin.post(
    '/api/setups/preview?poolType=march-madness',
    file,
  );
  expect(teams.map(({ region, seed, team }) => `${region} ${seed} ${team}`)).toEqual(expected);
  expect(problems.map(({ row }) => row)).toEqual(faults);
});
