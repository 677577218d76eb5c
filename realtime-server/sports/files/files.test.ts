import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { siteForFile } from '#testing/site-for-file.ts';
import { sheetXml, workbook } from '#testing/workbook.ts';

const site = siteForFile();

const preview = (file, poolType = 'march-madness') =>
  site.admin.send('POST', `/api/setups/preview?poolType=${poolType}`, file);

const ROWS = [
  ['Region', 'Seed', 'Team'],
  ['East', 1, 'San José State'],
  ['East', 16, 'St. Mary’s'],
];
const TEAMS = ROWS.slice(1).map(([region, seed, team]) => ({ region, seed, team }));
const joined = (by, rows = ROWS) => rows.map((row) => row.join(by)).join('\r\n');

describe('a field, as people save or paste it', () => {
  it.each(
    Object.entries({
      'commas and a byte-order mark': `\ufeff${joined(',')}`,
      'semicolons in Windows-1252': iconv.encode(joined(';'), 'windows-1252'),
      'tabs in UTF-16': iconv.encode(joined('\t'), 'utf-16'),
      'UTF-16 without its mark': iconv.encode(joined('\t'), 'utf-16be'),
      'a title, blank rows and capitals': `Our pool, 2027\n\nREGION;SEED;TEAM\n;;\n${joined(';', ROWS.slice(1))}\n\n`,
      'merged cells': 'Region,Seed,School\nEast,1,San José State\n,16a,"St. Mary’s"',
      'no header': joined(', ', ROWS.slice(1)),
      'a heading for each region': 'East:\n(1) San José State\n16. St. Mary’s',
      'a workbook': workbook(sheetXml([['The field'], [], ...ROWS])),
    }),
  )('reads the same with %s', async (_, file) => {
    expect((await preview(file)).body).toMatchObject({ teams: TEAMS, problems: [], questions: [] });
  });

  it('splits a play-in pair, and names a bad row', async () => {
    const { teams, problems } = (await preview('East,11,Texas / Xavier\n\nEast,17,Duke')).body;
    expect(teams.map(({ team }) => team)).toEqual(['Texas', 'Xavier']);
    expect(problems).toEqual([{ row: 3, message: '"17" is not a seed from 1 to 16' }]);
  });

  it('keeps a joined emoji whole, and calls an empty cell empty', async () => {
    const { teams, problems } = (await preview('region,seed,team\nEast,1,👩‍💻\nEast,,Duke')).body;
    expect(teams[0].team).toBe('👩‍💻');
    expect(problems).toEqual([{ row: 3, message: 'An empty cell is not a seed from 1 to 16' }]);
  });

  it.each([
    'Dodgers 103.5\nNY Yankees 91½',
    'Dodgers 103,5\nYankees 91,5',
    'Team,Line\nDodgers,１０３.５\nYankees,91.5',
    'Club;O/U\nLAD;103,5\nx-Yankees;91.5',
  ])('reads the lines in %j', async (file) => {
    expect((await preview(file, 'mlb-season')).body.teams).toEqual([
      { team: 'Los Angeles Dodgers', line: 103.5 },
      { team: 'New York Yankees', line: 91.5 },
    ]);
  });
});

it.each([
  ['is empty', 400, () => ''],
  ['No header row', 400, () => 'Nothing here'],
  ['never closed', 400, () => 'region,seed,team\nEast,1,"Duke\nEast,2,Alabama'],
  ['not a text file', 400, () => Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0])],
  ['cannot be read', 400, () => workbook(sheetXml(ROWS)).subarray(0, 300)],
  ['more than 50,000 rows', 400, () => 'a,b\n'.repeat(50_001)],
  ['limit of 5 MB', 413, () => Buffer.alloc(5 * 1024 * 1024 + 1, 'a')],
  ['unpacks to more than 25 MB', 413, () => workbook(' '.repeat(26 * 1024 * 1024))],
  [
    'more than 3,000,000 cells',
    413,
    () => workbook('<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>'),
  ],
])('refuses a file with "%s"', async (reason, status, file) => {
  expect(await preview(file())).toMatchObject({
    status,
    body: { fields: { file: expect.stringContaining(reason) } },
  });
});

describe('a schedule', () => {
  const FILE = 'Date;Time;Away;Home\r\n2026-11-15;16:25;CLE;DET';
  const read = (query) => site.admin.send('POST', `/api/schedules/preview?${query}`, FILE);

  it('is read as New York time, with its questions, until the query answers them', async () => {
    expect((await read('timeZone=')).body).toMatchObject({
      games: [{ homeTeam: 'DET', gameTime: '2026-11-15T21:25:00.000Z' }],
      questions: [{ name: 'league' }, { name: 'timeZone' }],
    });
    expect((await read('timeZone=Asia/Tokyo&poolType=nba-pickem')).body).toMatchObject({
      games: [{ homeTeam: 'Detroit Pistons', gameTime: '2026-11-15T07:25:00.000Z' }],
      questions: [],
    });
  });

  it('refuses a zone that does not exist', async () => {
    expect(await read('timeZone=Mars/Olympus')).toMatchObject({
      status: 400,
      body: { fields: { timeZone: expect.any(String) } },
    });
  });
});
