import { expect, it } from 'vitest';
import { DAY } from '#domain/time/display.ts';
import { asResults, nbaField, ncaaField, sheetForm, wholeBracket } from '#testing/fields.ts';
import { openAny } from '#testing/mechanics.ts';
import { game } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { openWeekly } from '#testing/weekly.ts';

const site = siteForFile();

/** Gives the number of outcomes and each player's share of them, or else why there is no count. */
async function ways({ creator, path, column }, query = '') {
  const { status, body } = await creator.send('GET', `${path}/scenarios${query}`);
  if (status !== 200) return `${status} ${body.message}`;
  const firstIn = (id) => body.entries.find(({ entryId }) => entryId === id).firstIn;
  return [body.outcomes, (await column('entryId')).map(firstIn)];
}

it('counts a week once its last pick is revealed, and again after each result', async () => {
  const pool = await openWeekly(site, { weeks: 2 });
  await pool.pickAll(1, ['HH', 'HA', 'A-']);
  await pool.reach('1a');
  expect(await ways(pool, '?week=1')).toMatch(/^409 .*once every pick has locked/);
  expect((await pool.creator.get(`${pool.path}/what-if?week=1`)).whatIf).toBeNull();
  await pool.reach('1b');
  expect(await ways(pool, '?week=1')).toEqual([4, [2, 2, 2]]);
  expect(await ways(pool)).toMatch(/^409/);
  await pool.grade(1, 'H-');
  expect(await ways(pool, '?week=1')).toEqual([2, [1, 1, 0]]);
  await pool.grade(1, '-H');
  expect(await ways(pool, '?week=1')).toEqual([1, [1, 0, 0]]);

  await pool.pickAll(2, ['HH', 'AA', 'HH']);
  await pool.reach('2b');
  expect(await ways(pool)).toEqual([4, [3, 1, 0]]);
  expect(await ways(pool, '?week=9')).toMatch(/^400/);
});

it('does not count a season that has games to come, or that drops weeks', async () => {
  const games = [game('s', 'A', 'B', site.clock.in(DAY), { week: 'Semifinals' })];
  const rounds = [{ name: 'Semifinals', games: 2 }, { name: 'Final' }];
  const pools = [
    await openAny(site, { poolType: 'random-sports-pickem', rounds, games }),
    await openWeekly(site, { weeks: 1, lastWeek: 2 }),
    await openWeekly(site, { weeks: 2, dropWorstWeeks: 1 }),
  ];
  await site.goTo(site.clock.in(3 * DAY));
  expect(await Promise.all(pools.map((pool) => ways(pool)))).toEqual(
    [/still to come/, /still to come/, /worst weeks/].map((reason) =>
      expect.stringMatching(reason),
    ),
  );
  expect(await ways(pools[0], '?week=Semifinals')).toMatch(/Semifinals has games still to come/);
  await pools[0].results({ gameResults: { s: 'home' } });
  expect((await pools[0].creator.get(`${pools[0].path}/recap`)).recap).toBeNull();
});

it('weighs confidence numbers, and ignores a supposed winner that cannot be', async () => {
  const { players, save, reach, creator, path, column } = await openWeekly(site, {
    weeks: 1,
    confidence: true,
  });
  const ranked = (pick, first) => [
    { gameId: '1a', pick, confidence: first },
    { gameId: '1b', pick, confidence: 3 - first },
  ];
  await save(players[0], ranked('home', 2));
  await save(players[1], ranked('away', 2));
  await reach('1b');
  const [entryId] = await column('entryId');
  const ask = async (winners) =>
    (await creator.get(`${path}/what-if?entryId=${entryId}&winners=${winners}`)).whatIf;
  const { games, outcomes } = await ask('nothing:home,,:');
  expect([outcomes, games.map(({ sides }) => sides.map(({ firstIn }) => firstIn))]).toEqual([
    4,
    [
      [0, 2],
      [1, 1],
    ],
  ]);
  expect(await ask(`${games[0].key}:home`)).toMatchObject({
    outcomes: 2,
    entries: [{ entryId, score: 2, rank: 1, firstIn: 2 }, { firstIn: 0 }, { firstIn: 0 }],
  });
});

it('counts a bracket from its last 16, and offers a game once its teams are supposed', async () => {
  const pool = await openAny(site, sheetForm(site.clock, 'march-madness', ncaaField()));
  const real = wholeBracket(ncaaField());
  const other = { ...real.at(-1), team: real.at(-2).team };
  await pool.save(pool.players[0], real);
  await pool.save(pool.players[1], real.with(-1, other));
  await pool.results(asResults(real.slice(0, 47)));
  expect(await ways(pool)).toMatch(/^409 16 games are undecided/);
  await pool.results(asResults(real.slice(0, 48)));
  // They differ only in the champion, and each team of the 16 wins a sixteenth of the outcomes.
  expect(await ways(pool)).toEqual([32_768, [30_720, 30_720]]);
  expect(await ways(pool, '?week=any')).toEqual(await ways(pool));

  const ask = async (winners) =>
    (await pool.creator.get(`${pool.path}/what-if?winners=${winners}`)).whatIf.games;
  const open = await ask('');
  const supposed = await ask(open.slice(0, 2).map(({ key, sides }) => `${key}:${sides[0].side}`));
  expect([open.length, supposed.length]).toEqual([8, 9]);
  expect(supposed[8].sides.map(({ winner }) => winner)).toEqual(
    open.slice(0, 2).map(({ sides }) => sides[0].winner),
  );
});

it('does not count where more than the winner scores', async () => {
  const series = await openAny(site, sheetForm(site.clock, 'nba-bracket', nbaField()));
  const scores = await openAny(site, { poolType: 'soccer-pickem' });
  await site.goTo(site.clock.in(3 * DAY));
  for (const pool of [series, scores])
    expect(await ways(pool)).toMatch(/^409 .*scores more than who wins/);
});
