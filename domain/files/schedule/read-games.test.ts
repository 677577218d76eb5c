import { describe, expect, it } from 'vitest';
import { calendar, gamesOf, previewOf } from '#testing/schedule-files.ts';
import { sheetXml, workbook } from '#testing/workbook.ts';

const NEW_YORK = { timeZone: 'America/New_York' };
const KICKOFF = '2026-09-13T20:25:00.000Z';

const at = (...whens) =>
  ['date;time;away;home', ...whens.map((when, row) => `${when};Away ${row};Home`)].join('\n');
const asked = ({ questions }) => questions.map(({ name }) => name);
const times = ({ games }) => games.map(({ gameTime }) => gameTime);
const scores = ({ games }) => games.map(({ homeScore, awayScore }) => [homeScore, awayScore]);

describe('one game', () => {
  const match = {
    date: '2026-09-13',
    time: '15:25 UTC-5',
    team1: 'Detroit Lions',
    team2: 'Chicago Bears',
  };
  it.each(
    Object.entries({
      nflverse:
        'game_id,game_type,gameday,gametime,away_team,away_score,home_team,home_score,result\nx,REG,2026-09-13,16:25,CHI,17,DET,24.0,7',
      'two columns of points':
        'Date,Start (ET),Visitor/Neutral,PTS,Home/Neutral,PTS\nSun Sep 13 2026,4:25p,Bears,17,Lions,24',
      'a title and a subheading':
        'Our pool\n\nKICKOFF UTC;HOME;AWAY;RESULT\nSunday;;;\n13.09.2026 20:25;lions;CHI;24:17',
      'full-width characters and exponents':
        'Date,Start （ET）,Away,Home,Away Pts,Home Pts\n2026-09-13,16:25,Bears,Lions,１７,2.4E+01',
      'a zone before the heading':
        'Date,UK Time,Home,Away,Score\n2026-09-13,21:25,Lions,Bears,24-17',
      'one cell for the teams': 'When\tGame\n2026-09-13T20:25:00Z\tLions 24-17 Bears',
      openfootball: JSON.stringify({ matches: [{ ...match, score: { ft: [24, 17] } }] }),
      'a list of objects': JSON.stringify([
        {
          DateUtc: '2026-09-13 20:25:00',
          HomeTeam: 'Lions',
          AwayTeam: 'Bears',
          HomeTeamScore: 24,
          AwayTeamScore: 17,
        },
      ]),
      'a calendar': calendar([
        'DTSTART;TZID=Central Standard Time:20260913T152500',
        'SUMMARY:🏈 NFL: Bears @ Li',
        ' ons (17-24)',
      ]),
    }),
  )('reads the same from %s', async (_, file) => {
    expect(await previewOf(file)).toMatchObject({
      games: [
        {
          awayTeam: 'Chicago Bears',
          homeTeam: 'Detroit Lions',
          gameTime: KICKOFF,
          awayScore: 17,
          homeScore: 24,
        },
      ],
      problems: [],
      questions: [],
    });
  });
});

describe('kickoffs', () => {
  it.each([
    '9/13/26;4:25 PM',
    '13/09/2026 16:25:00;',
    'Sunday, September 13th, 2026 at 4:25 p.m.;',
    '13-Sep-26;16h25',
    '20260913;1:25pm PT',
    '2026-09-13 00:00:00;16.25',
    '46278;0.684027778',
    '2026-09-13T22:25+02:00;',
  ])('reads %s', async (when) => {
    expect(times(await previewOf(at(when), NEW_YORK))).toEqual([KICKOFF]);
  });

  it.each([
    ['2026-02-30;13:00', 'not a date'],
    ['Sep 13;13:00', 'with a year'],
    ['Sep 13 10 pm;', 'with a year'],
    ['2026-09-13;25:00', 'not a time'],
    ['2026-09-13;13:00 XYZ', 'known zone'],
    ['2027-03-14;02:30', 'skip that hour'],
  ])('names the row of %s', async (when, why) => {
    expect(await previewOf(at(when), NEW_YORK)).toMatchObject({
      games: [],
      problems: [{ row: 2, message: expect.stringContaining(why), kept: false }],
    });
  });

  it.each([
    ['2026-09-13;16:25', {}, { timeZone: 'Europe/London' }, [KICKOFF], '2026-09-13T15:25'],
    ['03/04/2027;16:25Z', {}, { dateOrder: 'day-first' }, [], '2027-04-03T16:25'],
    [
      '2026-09-13;4:25',
      NEW_YORK,
      { clock: 'pm' },
      ['2026-09-13T08:25:00.000Z'],
      '2026-09-13T20:25',
    ],
  ])('asks about %s', async (when, known, answer, meanwhile, after) => {
    const open = await previewOf(at(when), known);
    expect([asked(open), times(open)]).toEqual([Object.keys(answer), meanwhile]);
    const settled = await previewOf(at(when), { ...known, ...answer });
    expect([asked(settled), times(settled)]).toEqual([[], [`${after}:00.000Z`]]);
  });

  it('takes the order of day and month from another row, unless a third contradicts it', async () => {
    const rows = ['03/04/2027;12:00Z', '03/25/2027;12:00Z'];
    expect(times(await previewOf(at(...rows)))[0]).toBe('2027-03-04T12:00:00.000Z');
    expect(asked(await previewOf(at(...rows, '25/03/2027;12:00Z')))).toEqual(['dateOrder']);
  });

  it('notices dates that a spreadsheet converted in the wrong order', async () => {
    const rows = [1, 2, 3, 4, 5].flatMap((n) => [`2026-0${n}-09;`, `2${n}/09/2026;`]);
    const { problems } = await previewOf(at(...rows));
    expect(problems.map(({ row }) => row)).toEqual([2, 4, 6, 8, 10]);
  });

  it("tells a workbook's midnight from a date without a time", async () => {
    const sheet = (...dates) =>
      workbook(sheetXml([['Date', 'Home', 'Away'], ...dates.map((d) => [new Date(d), 'A', 'B'])]));
    const [timed] = await gamesOf(sheet('2026-09-13', KICKOFF), { timeZone: 'UTC' });
    const [untimed] = await gamesOf(sheet('2026-09-13'), { timeZone: 'UTC' });
    expect(timed).toMatchObject({ gameTime: '2026-09-13T00:00:00.000Z', timeConfirmed: true });
    expect(untimed).toMatchObject({ gameTime: '2026-09-13T12:00:00.000Z', timeConfirmed: false });
  });

  it("names a calendar's faults by line, and asks about a zone that it does not know", async () => {
    const read = await previewOf(
      calendar(
        ['DTSTART:20260631T120000Z', 'SUMMARY:A vs B'],
        ['DTSTART:20260613T120000Z', 'SUMMARY:Opening ceremony'],
        ['DTSTART;TZID=Our Own:20260613T120000', 'SUMMARY:A vs B'],
        ['DTSTART;VALUE=DATE:20260614', 'SUMMARY:A vs C'],
      ),
    );
    expect(read.problems.map(({ row }) => row)).toEqual([2, 6]);
    expect(read.games.map(({ timeConfirmed }) => timeConfirmed)).toEqual([true, false]);
    expect(asked(read)).toEqual(['timeZone']);
  });
});

describe('scores', () => {
  const scored = (score, status = '', round = '1') =>
    previewOf(
      `date;round;home;away;score;status\n2026-07-19;${round};Spain;Italy;${score};${status}`,
      { league: 'soccer' },
    );

  it.each([
    [['2-Apr'], 'spreadsheet'],
    [['Feb-00'], 'spreadsheet'],
    [['2026-02-01'], 'spreadsheet'],
    [['2-1 a.e.t.'], 'extra time'],
    [['1-1 (4-3 pens)'], 'extra time'],
    [['2-1', 'AET'], 'extra time'],
    [['2-1', '', 'Semi-final'], 'extra time'],
    [['1-1 (4-3)'], 'not a score'],
    [['1-0', 'Half time'], 'may not be final'],
  ])('keeps the game but not %j', async (cells, why) => {
    expect(await scored(...cells)).toMatchObject({
      games: [{ homeScore: null, awayScore: null }],
      problems: [{ row: 2, message: expect.stringContaining(why), kept: true }],
    });
  });

  it.each(['postponed', 'cancelled', 'scheduled'])(
    'takes no 0-0 from a %s game',
    async (status) => {
      expect((await scored('0-0', status)).games).toMatchObject([{ status, homeScore: null }]);
    },
  );

  it("reads openfootball's score after 90 minutes, or none", async () => {
    const matches = [{ ft: [1, 1], et: [2, 2], p: [4, 3] }, { et: [2, 1] }].map((score, day) => ({
      round: 'Final',
      date: `2026-07-1${day}`,
      team1: 'Spain',
      team2: 'Italy',
      score,
    }));
    const read = await previewOf(JSON.stringify({ matches }));
    expect(scores(read)).toEqual([
      [1, 1],
      [null, null],
    ]);
    expect(read.problems).toMatchObject([{ row: 2 }]);
  });

  it('asks whose score is first when the away team is', async () => {
    const file = 'date,away,home,score\n2026-09-13,Bears,Lions,17-24 OT';
    expect(asked(await previewOf(file))).toEqual(['scoreOrder']);
    expect(scores(await previewOf(file, { scoreOrder: 'away-first' }))).toEqual([[24, 17]]);
  });

  it('takes neither score of a game that is given twice with two', async () => {
    const rows = ['2-1', '1-2'].map((score) => `2026-09-13 15:00Z,A,B,${score}`);
    expect(scores(await previewOf(['date,home,away,score', ...rows].join('\n')))).toEqual([
      [null, null],
    ]);
  });
});

describe('teams, weeks and ids', () => {
  const playing = (...pairs) =>
    ['date,away,home', ...pairs.map((pair) => `2026-11-01,${pair}`)].join('\n');

  it.each([
    [['CLE,DET'], 'mlb', 'Detroit Tigers', []],
    [['CLE,DET'], undefined, 'DET', ['league']],
    [['CLE,DET', 'LAL,BOS'], undefined, 'Detroit Pistons', []],
    [['NY Jets,Green Bay'], 'nfl', 'Green Bay Packers', []],
    [['Houston,Buffalo'], undefined, 'Buffalo', []],
    [['Man Utd,Spurs'], undefined, 'Tottenham Hotspur', []],
    [['Lakers,Spurs', 'Man Utd,Spurs'], undefined, 'San Antonio Spurs', []],
  ])('resolves %j in %s', async (pairs, league, homeTeam, questions) => {
    const read = await previewOf(playing(...pairs), { league });
    expect([read.games[0].homeTeam, asked(read)]).toEqual([homeTeam, questions]);
  });

  it('leaves out a game without two teams, and doubts a stranger to the league', async () => {
    const read = await previewOf(playing('TBD,DET', 'Lions,DET', 'Bengles,DET'), { league: 'nfl' });
    expect(read.problems.map(({ kept }) => kept)).toEqual([false, false, true]);
  });

  it('labels the playoffs, and carries a merged week down', async () => {
    const rows = ['GW 3,', ',', '1,postseason', '19,WC'].map(
      (week, n) => `${week},2027-01-1${n},A,B`,
    );
    const games = await gamesOf(['week,game type,date,home,away', ...rows].join('\n'));
    expect(games.map(({ week }) => week)).toEqual(['Week 3', 'Week 3', 'Postseason', 'Wild Card']);
  });

  it('keeps ids when kickoffs move, and tells two meetings apart', async () => {
    const ids = async (...days) => {
      const rows = days.map((day, n) => `2026-11-${day},${n === 0 ? 'C' : 'A'},B`);
      return (await gamesOf(['date,home,away', ...rows].join('\n'))).map(({ gameId }) => gameId);
    };
    const before = await ids(10, 11, 13);
    expect(new Set(before).size).toBe(3);
    expect(await ids(28, 12, 20)).toEqual(before);
  });
});

it.each([
  ['No header row', 'Nothing here'],
  ['no games', 'date,home,away'],
  ['JSON cannot be read', '{"matches": ['],
  ['calendar cannot be read', 'BEGIN:VCALENDAR\nBEGIN:VEVENT'],
  ['more than 5,000 games', `date,home,away${'\n2026-11-01,A,B'.repeat(5001)}`],
  ['more than 5,000 games', JSON.stringify(Array.from({ length: 5001 }, () => ({})))],
  ['more than 5,000 games', calendar(...Array.from({ length: 5001 }, () => []))],
])('refuses a file with "%s"', async (why, file) => {
  await expect(previewOf(file)).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining(why),
  });
});
