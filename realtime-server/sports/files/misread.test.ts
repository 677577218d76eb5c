import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { TestClock } from '#testing/clock.ts';
import { game, openPool } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile({ clock: new TestClock('2026-12-29T12:00Z') });

const send = (path, name) =>
  site.admin.post(path, readFileSync(new URL(`../../../testing/files/${name}`, import.meta.url)));

const inWords = ({ awayTeam, homeTeam, gameTime, status, awayScore, homeScore }) =>
  `${awayTeam} @ ${homeTeam} ${gameTime.slice(0, 16)}${status === 'final' ? ` ${awayScore}-${homeScore}` : ''}`;

const [NFL, CFB] = ['poolType=nfl-pickem', 'poolType=cfb-season'];
const NEW_YORK = '&timeZone=America/New_York';
const BERLIN = 'poolType=soccer-pickem&timeZone=Europe/Berlin';

describe('a schedule that is easy to misread', () => {
  it.each([
    ['at-column-ignored.csv', NFL, ['Seattle Seahawks @ Carolina Panthers 2027-09-12T17:00']],
    ['bowl-column-called-game.tsv', CFB, ['Duke @ Troy 2027-12-30T17:00']],
    [
      'calendar-scores-in-title.ics',
      NFL,
      ['New York Jets @ Buffalo Bills 2026-10-04T17:00 17-24'],
      [[8, 'is not a game']],
    ],
    [
      'calendar-x-between-teams.ics',
      'poolType=soccer-pickem',
      ['Chile @ Peru 2027-06-11T19:00'],
      [[8, 'two teams yet']],
    ],
    [
      'college-names-cut.tsv',
      CFB,
      [
        'Toledo @ Miami (Ohio) 2027-12-30T19:00',
        'Miami (Fla.) @ Rice 2027-12-30T23:00',
        'Duke @ Troy 2027-12-31T17:00',
        'Iowa @ Penn State 2027-12-31T21:00',
      ],
    ],
    [
      'european-cells.csv',
      BERLIN,
      [
        'FC Süd @ SV Nord 2027-01-16T14:30',
        'SV West @ FC Ost 2027-01-17T14:30',
        'FC Ost @ FC Süd 2026-12-19T14:30 1-2',
        'SV Nord @ SV West 2027-01-23T14:30',
      ],
    ],
    // Its game is still to come, so its score is taken only when that is asked for.
    [
      'european-headings.csv',
      `${BERLIN}&earlyScores=take`,
      ['FC Süd @ SV Nord 2027-01-16T14:30 1-2'],
    ],
    [
      'hockey-goals-dropped.csv',
      `poolType=random-sports-pickem${NEW_YORK}`,
      ['Boston Bruins @ Ottawa Senators 2026-10-10T23:00 2-3'],
    ],
    [
      'local-time-beats-et.csv',
      NFL,
      [
        'Philadelphia Eagles @ San Francisco 49ers 2027-09-13T00:20',
        'New York Jets @ Jacksonville Jaguars 2027-09-12T13:30',
      ],
    ],
    [
      'no-year-future-layout.csv',
      NFL + NEW_YORK,
      [
        'New York Jets @ Buffalo Bills 2027-01-01T01:15',
        'Chicago Bears @ Detroit Lions 2027-01-03T18:00',
      ],
    ],
    [
      'record-read-as-score.tsv',
      CFB,
      ['Duke @ Troy 2027-12-30T19:00', 'Toledo @ Rice 2027-12-30T23:00'],
    ],
    [
      'unplayed-zero-zero.csv',
      NFL,
      [
        'Tampa Bay Buccaneers @ Atlanta Falcons 2026-12-27T18:00 24-17',
        'Seattle Seahawks @ Carolina Panthers 2027-09-12T17:00',
      ],
      [[3, 'has not started']],
    ],
    [
      'winner-first-score.csv',
      NFL,
      [
        'Tampa Bay Buccaneers @ Atlanta Falcons 2026-12-27T18:00 24-17',
        'San Francisco 49ers @ Kansas City Chiefs 2026-12-27T21:25 10-30',
      ],
    ],
    [
      'winner-loser-layout.csv',
      NFL + NEW_YORK,
      [
        'New York Jets @ Tennessee Titans 2026-09-13T17:00 23-20',
        'Green Bay Packers @ Minnesota Vikings 2026-09-13T20:25 13-27',
      ],
    ],
  ])('%s', async (name, query, games, problems = []) => {
    const read = await send(`/api/schedules/preview?${query}`, name);
    expect([read.games.map(inWords), read.questions]).toEqual([games, []]);
    expect(read.problems.map(({ row, message }) => [row, message])).toEqual(
      problems.map(([row, words]) => [row, expect.stringContaining(words)]),
    );
  });

  it('calendar-description-sets-week.ics', async () => {
    const { games } = await send(
      `/api/schedules/preview?${NFL}`,
      'calendar-description-sets-week.ics',
    );
    expect(games.map(({ week }) => week)).toEqual(['Week 1', 'Week 1']);
  });
});

it.each([
  ['bracket-conference-as-region.tsv', ['East 1 Alpha', 'East 2 Beta State']],
  ['bracket-lines-kept-whole.txt', ['East 1 Alpha', 'East 16 Omega', 'East 2 Beta State']],
])('a field that is easy to misread: %s', async (name, expected) => {
  const { teams, problems } = await send('/api/setups/preview?poolType=march-madness', name);
  expect([teams.map(({ region, seed, team }) => `${region} ${seed} ${team}`), problems]).toEqual([
    expected,
    [],
  ]);
});

it.each([
  [
    'fantasy-repeated-yds-td.csv',
    {
      'Patrick Mahomes': {
        passingYards: 300,
        passingTouchdowns: 3,
        interceptions: 1,
        rushingYards: 25,
        rushingTouchdowns: 1,
      },
      'CeeDee Lamb': { receptions: 7, receivingYards: 110, receivingTouchdowns: 1 },
    },
  ],
  [
    'fantasy-team-in-name.csv',
    {
      'Patrick Mahomes': { passingYards: 300, passingTouchdowns: 3 },
      'Jordan Love': { passingYards: 210, passingTouchdowns: 1 },
    },
  ],
])('statistics that are easy to misread: %s', async (name, expected) => {
  const games = [
    game('g1', 'GB', 'KC', '2027-01-03T18:00Z'),
    game('g2', 'DAL', 'NYG', '2027-01-03T18:00Z'),
  ];
  const { path } = await openPool(site, { poolType: 'nfl-fantasy', games });
  const { players } = await site.admin.get('/api/nfl-players');
  const { results, problems, questions } = await send(`${path}/results/preview?week=1`, name);
  const lines = Object.entries(results.statistics).map(([id, line]) => [
    players.find((player) => player.id === id).name,
    Object.fromEntries(Object.entries(line).filter(([, count]) => count !== 0)),
  ]);
  expect([Object.fromEntries(lines), problems, questions]).toEqual([expected, [], []]);
});
