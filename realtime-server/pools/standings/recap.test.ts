import { expect, it } from 'vitest';
import { siteForFile } from '#testing/site-for-file.ts';
import { openWeekly, picksOf } from '#testing/weekly.ts';

const site = siteForFile();

it('tells each player their own week, and keeps what they have won', async () => {
  const { pool, path, players, play, pickAll, reach, grade } = await openWeekly(site, {
    weeklyPrizePercent: 30,
  });
  const [first, second, third] = players;
  expect(await first.get(`${path}/recap`)).toMatchObject({ recap: null, mine: [] });
  await play(1, ['HA', 'AA', 'AA']);
  await pickAll(2, ['AA', 'HH', 'AH']);
  await reach('2b');
  await grade(2, 'H-');
  expect((await second.get(`${path}/recap`)).recap.week).toBe('Week 1');
  await grade(2, '-H');
  await site.sweep();

  const told = async (player) =>
    (await player.notifications()).find(({ type }) => type === 'results_posted').message;
  const shared = `${second.username} won with 2 pts. The upset was Philadelphia Eagles, picked by only 1 of 3.`;
  expect([await told(second), await told(first)]).toEqual([
    `Week 2 results are in for Sunday Sats. You scored 2 pts for 1st, and are up 1 place to 1st overall. ${shared}`,
    `Week 2 results are in for Sunday Sats. You scored 0 pts for 3rd, and are down 1 place to 2nd overall. ${shared}`,
  ]);
  expect(await second.get('/api/my-record')).toMatchObject({
    pools: 1,
    wins: 1,
    sats: 300,
    won: [{ poolId: pool.id, poolName: pool.name, prizes: 1, sats: 300 }],
  });
  expect(await third.get('/api/my-record')).toMatchObject({ pools: 1, wins: 0, sats: 0, won: [] });
  expect((await third.get(`${path}/team-form`)).teams).toContainEqual({
    team: 'Dallas Cowboys',
    results: 'LL',
  });
});

it('lists every pool that needs a pick or a guess first, even past the limit', async () => {
  const done = await openWeekly(site, { weeks: 1 });
  await site.goTo(site.clock.in(60_000));
  const unguessed = await openWeekly(site, { weeks: 1, tiebreakerQuestion: 'Points?' });
  const unpicked = await openWeekly(site, { weeks: 1 });
  const [player] = done.players;
  for (const { save } of [done, unguessed]) await save(player, picksOf(1, 'HH'));
  const listed = async (query) =>
    (await player.get(`/api/my-pools?limit=1${query}`)).pools.map(({ id }) => id);
  expect(await listed('')).toEqual([done.pool.id]);
  expect(await listed('&first=unpicked')).toEqual([unpicked.pool.id, unguessed.pool.id]);
  expect((await player.get(`${unguessed.path}/unpicked`)).entries).toMatchObject([
    { count: 0, tiebreaker: true },
  ]);
});

it('lists a pool with an open rebuy first, too', async () => {
  const survivor = await openWeekly(site, {
    poolType: 'survivor',
    lastWeek: 3,
    rebuyEnabled: true,
  });
  const other = await openWeekly(site, { weeks: 1 });
  const [player, ...rivals] = survivor.players;
  await other.save(player, picksOf(1, 'HH'));
  await survivor.save(player, [{ week: 1, pick: 'DAL' }]);
  for (const rival of rivals) await survivor.save(rival, [{ week: 1, pick: 'PHI' }]);
  await survivor.results({ week: 1, results: { DAL: 'loss', PHI: 'win' } });
  const first = async (query) => (await player.get(`/api/my-pools?limit=1${query}`)).pools[0].id;
  expect([await first(''), await first('&first=unpicked')]).toEqual([
    other.pool.id,
    survivor.pool.id,
  ]);
});
