import { describe, expect, it } from 'vitest';
import { gamesOf } from '#testing/schedule-files.ts';
import { checkBodySize, tooManyGames } from './body-size.ts';
import { NO_PICKS } from '#domain/pools/held-picks.ts';
import { editGuard } from './edit-guard.ts';
import { arrangeWeeks } from './file-weeks.ts';
import { mergeFile } from './merge-file.ts';
import { toGameValues } from './values.ts';

const NOW = new Date('2026-09-11T12:00Z');

const stored = (gameId, awayTeam, homeTeam, gameTime, pickDeadline = gameTime) => ({
  gameId,
  awayTeam,
  homeTeam,
  gameTime,
  pickDeadline,
  locksAt: pickDeadline,
  week: 'Week 1',
  timeConfirmed: true,
  status: 'scheduled',
  spread: null,
});

const THURSDAY = stored('thursday', 'SF', 'LA', '2026-09-11T00:35Z');
const SUNDAY = stored('sunday', 'CHI', 'DET', '2026-09-13T17:00Z', '2026-09-13T16:00Z');

const formOf = (games, more) => ({
  poolType: 'nfl-pickem',
  week: 'Week 1',
  lastWeek: '',
  rounds: [],
  games: games.map(toGameValues),
  ...more,
});

const fileOf = (rows, header = 'week,date (ET),away,home') => gamesOf([header, ...rows].join('\n'));

async function merge(rows, { games = [], byAdmin = false, ...more } = {}) {
  const form = formOf(games, more);
  const pool = { currentParticipants: 1, status: 'active', lockedThrough: null };
  const file = await fileOf(rows);
  return mergeFile(
    form,
    file,
    file,
    editGuard(form.poolType, NOW, { pool, games, byAdmin, held: NO_PICKS }),
  );
}

it('moves a game in place, with its deadline, and adds only what is new', async () => {
  const rows = ['1,2026-09-13 16:25,Bears,Lions', '2,2026-09-20,Lions,Bears'];
  expect((await merge(rows, { games: [SUNDAY] })).games).toMatchObject([
    {
      gameId: 'sunday',
      homeTeam: 'DET',
      gameTime: '2026-09-13T16:25',
      pickDeadline: '2026-09-13T15:25',
    },
    { week: 'Week 2', timeConfirmed: false, pickDeadline: '2026-09-20T00:00' },
  ]);
});

it('does not trade a known time for none', async () => {
  expect(await merge(['1,2026-09-13,Bears,Lions'], { games: [SUNDAY] })).toMatchObject({
    unchanged: 1,
  });
});

it('leaves alone what the editor may not change, and says why', async () => {
  const rows = [
    '1,2026-09-12 20:00,49ers,Rams',
    '1,2026-09-13 16:25,Bears,Lions',
    '1,2027-09-14 20:15,Jets,Bills',
    '1,2026-09-09 20:20,Patriots,Seahawks',
  ];
  const reasons = async (byAdmin) =>
    (await merge(rows, { games: [THURSDAY, SUNDAY], byAdmin })).refused.map(({ reason }) => reason);
  expect(await reasons(false)).toEqual(
    [/has locked/, /more than 300 days/, /too late/].map((why) => expect.stringMatching(why)),
  );
  expect(await reasons(true)).toEqual(['It has locked', 'It is too late to pick']);
});

it('fits weeks to the type of pool', async () => {
  const rows = ['2,2026-09-20 13:00,Jets,Bills', 'WC,2027-01-17 13:00,Bears,Lions'];
  const weeks = async (poolType) => (await merge(rows, { poolType })).games.map(({ week }) => week);
  expect(await weeks('survivor')).toEqual(['Week 2']);
  expect(await weeks('soccer-pickem')).toEqual(['Matchday 2', 'Wild Card']);
  expect(await weeks('football-madness')).toEqual(['All Games', 'All Games']);
});

describe('the weeks on offer', () => {
  const days = ['09-13', '09-20', '09-27'].map((day, n) => `2026-${day} 13:00,Team ${n},Lions`);

  it("start as the pool's own", async () => {
    const file = await fileOf([...days.map((row, n) => `${n + 1},${row}`), 'SB,2027-02-14,A,B']);
    expect(arrangeWeeks(formOf([], { week: 'Week 2' }), file, NOW).weeks).toEqual([
      'Week 2',
      'Week 3',
    ]);
    expect(arrangeWeeks(formOf([], { lastWeek: '1' }), file, NOW).weeks).toEqual(['Week 1']);
  });

  it("follow the pool's numbers when the file has none", async () => {
    const file = await fileOf(days, 'date (ET),away,home');
    const held = { ...stored('g', 'Team 1', 'Lions', '2026-09-20T17:00Z'), week: 'Week 8' };
    const weeks = (form) => arrangeWeeks(form, file, NOW).games.map(({ week }) => week);
    expect(weeks(formOf([], { week: 'Week 5' }))).toEqual(['Week 5', 'Week 6', 'Week 7']);
    expect(weeks(formOf([held]))).toEqual(['Week 7', 'Week 8', 'Week 9']);
  });
});

it('says how many games fit in a request, and so many do', () => {
  const game = toGameValues(
    stored('week-1_chicago-bears_at_detroit-lions', 'Chicago Bears', 'Detroit Lions', NOW),
  );
  const games = Array.from({ length: 5000 }, () => game);
  expect(() => checkBodySize({ games }, games)).toThrow(/^5,000 games are too many to save/);
  const room = Number(/about ([\d,]+)/.exec(tooManyGames(games))[1].replace(',', ''));
  // The longest real schedule is MLB's, of 2,430 games.
  expect(room).toBeGreaterThan(3000);
  expect(tooManyGames(games.slice(0, room))).toBeUndefined();
  expect(JSON.stringify(games.slice(0, room)).length).toBeLessThan(2 ** 20);
});

describe('importing again never doubles a game', () => {
  const HELD = [
    stored('a', 'Brentfrod', 'Everton', '2026-09-19T14:00Z'),
    { ...stored('b', 'Arsenal', 'Fulham', '2026-09-20T14:00Z'), spread: -1.5 },
  ];
  const [AT_EVERTON, AT_FULHAM] = [
    '2026-09-19 14:00Z,Brentfrod,Everton',
    '2026-09-20 14:00Z,Arsenal,Fulham',
  ];

  async function again(rows, decision) {
    const file = await fileOf(rows, 'date,away,home');
    const decisions = new Map(decision && file.map(({ gameId }) => [gameId, decision]));
    const form = formOf(HELD, { poolType: 'soccer-pickem' });
    return mergeFile(form, file, file, editGuard(form.poolType, NOW), decisions);
  }
  const names = ({ games }) => games.map(({ awayTeam, homeTeam }) => `${awayTeam} @ ${homeTeam}`);

  it.each([
    [
      'a respelled team',
      ['2026-09-19 14:00Z,Brentford,Everton', AT_FULHAM],
      0,
      'Brentford @ Everton',
    ],
    [
      'a respelled team on another day',
      ['2026-09-22 14:00Z,Brentford,Everton'],
      0,
      'Brentford @ Everton',
    ],
    [
      'both names in full, a day later',
      ['2026-09-21 14:00Z,Arsenal London,Fulham Town'],
      1,
      'Arsenal London @ Fulham Town',
    ],
    ['a corrected year', ['2027-09-20 14:00Z,Arsenal,Fulham'], 1, 'Arsenal @ Fulham'],
    ['another opponent', ['2026-09-19 14:00Z,Chelsea,Everton'], 0, 'Chelsea @ Everton'],
    ['the other venue', [AT_EVERTON, '2026-09-20 14:00Z,Fulham,Arsenal'], 1, 'Fulham @ Arsenal'],
    [
      'the other venue and day',
      [AT_EVERTON, '2026-10-28 14:00Z,Fulham,Arsenal'],
      1,
      'Fulham @ Arsenal',
    ],
  ])('for %s', async (_, rows, at, name) => {
    const open = await again(rows);
    expect(open).toMatchObject({
      undecided: 1,
      added: [],
      likely: [{ held: { gameId: HELD[at].gameId } }],
    });
    expect(names(await again(rows, 'keep'))).toEqual(names({ games: HELD }));
    const corrected = await again(rows, 'correct');
    expect(names(corrected)).toEqual(names({ games: HELD }).with(at, name));
    expect(corrected.games.map(({ gameId }) => gameId)).toEqual(['a', 'b']);
  });

  it('asks before a cup tie moves a league game', async () => {
    const file = await fileOf(['FA Cup,2026-09-23 14:00Z,Arsenal,Fulham']);
    const form = formOf(HELD, { poolType: 'soccer-pickem' });
    expect(mergeFile(form, file, file, editGuard(form.poolType, NOW))).toMatchObject({
      undecided: 1,
      updated: new Map(),
    });
  });

  it('turns a line round with the venue', async () => {
    expect((await again(['2026-09-20 14:00Z,Fulham,Arsenal'], 'correct')).games[1].spread).toBe(
      1.5,
    );
  });

  it('adds a return match without asking, and lists the games that the file lacks', async () => {
    const merged = await again(['2027-01-20 14:00Z,Fulham,Arsenal']);
    expect(merged).toMatchObject({
      likely: [],
      added: [{ homeTeam: 'Arsenal' }],
      lacking: [{ gameId: 'a' }, { gameId: 'b' }],
    });
  });
});
