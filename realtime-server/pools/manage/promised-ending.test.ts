import { expect, it } from 'vitest';
import { endingInWords } from '#domain/pools/promised-ending.ts';
import { rulebook } from '#domain/pools/rulebook.ts';
import { HOUR } from '#domain/time/display.ts';
import { game, openPool, upcomingGames } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile({ settings: { POOL_CREATION_FEE_SATS: '0' } });
const ALL_HOME = { gameResults: { g1: 'home', g2: 'home', g3: 'home' } };
const inWeek = (week) => upcomingGames(site.clock).map((one) => ({ ...one, week }));

const ending = (pool, games, minutes = 0) =>
  endingInWords(
    pool,
    games.map((one) => ({ ...one, gameTime: new Date(one.gameTime) })),
    minutes,
  );

it('ends a CFB pool of bowls with its bowls', async () => {
  const opened = await openPool(site, {
    poolType: 'cfb-season',
    games: inWeek('Bowls'),
    entrants: 2,
  });
  expect(opened.pool.lastWeek).toBeNull();
  expect((await opened.results(ALL_HOME)).pool.status).toBe('completed');
});

it('drops the season from a CFB pool that is given only bowls before anyone joins', async () => {
  const { pool, creator, path } = await openPool(site, { poolType: 'cfb-season', games: [] });
  expect(pool.lastWeek).toBe(14);
  expect((await creator.put(path, { games: inWeek('Bowls') })).pool.lastWeek).toBeNull();
});

it('says that a CFB season waits for its later weeks, as it does', async () => {
  const { pool, games, results } = await openPool(site, { poolType: 'cfb-season', entrants: 2 });
  expect(ending(pool, games, 60)).toBe(
    'This pool ends after Week 14, and pays the whole prize pool 60 minutes later. It will wait for you to add the games of Weeks 2 to 14.',
  );
  expect((await results(ALL_HOME)).pool.status).toBe('active');
});

it('says that bowls end a CFB season whose other weeks are empty, as they do', async () => {
  const [first, ...bowls] = inWeek('Bowls');
  const { pool, games, results } = await openPool(site, {
    poolType: 'cfb-season',
    games: [{ ...first, week: 'Week 1' }, ...bowls],
    entrants: 2,
  });
  expect(pool.lastWeek).toBe(14);
  expect(ending(pool, games)).toMatch(/^This pool ends with the last of its 3 games/);
  await site.goTo(games[2].gameTime);
  expect((await results(ALL_HOME)).pool.status).toBe('completed');
});

it('says that one Wild Card game is the whole of a pool, as it is', async () => {
  const games = [game('g1', 'Bears', 'Lions', '2027-01-16T18:00Z', { week: 'Wild Card' })];
  const { pool, results } = await openPool(site, { games, entrants: 2 });
  expect(ending(pool, games)).toMatch(
    /^This pool ends with its only game, Bears @ Lions \(Wild Card, .*Jan 16.*\), and pays the whole prize pool at once\. It does not wait for any round that is not listed here\.$/,
  );
  expect((await results({ gameResults: { g1: 'home' } })).pool.status).toBe('completed');
});

it.each([
  [0, 'completed', false],
  [60, 'settling', true],
])(
  'with a window of %i minutes is %s at the last result',
  async (reviewMinutes, status, promised) => {
    const opened = await openPool(site, { resultsBy: 'creator', reviewMinutes, entrants: 2 });
    const { creator, path, games } = opened;
    const rules = rulebook(opened.pool, null, (await creator.get('/api/site')).site);
    expect(/dispute/i.test(JSON.stringify(rules))).toBe(promised);
    expect((await creator.send('PUT', path, { reviewMinutes: 5 })).body.code).toBe('terms_frozen');

    await site.goTo(games[2].gameTime);
    expect((await creator.post(`${path}/results`, ALL_HOME)).pool.status).toBe(status);
    await site.goTo(site.clock.in(HOUR));
    expect((await opened.current()).status).toBe('completed');
  },
);
