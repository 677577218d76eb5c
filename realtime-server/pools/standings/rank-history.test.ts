import { expect, it } from 'vitest';
import { DAY } from '#domain/time/display.ts';
import { openAny } from '#testing/mechanics.ts';
import { game } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

const TEAMS = [
  ['DAL', 'PHI'],
  ['KC', 'LAC'],
  ['BAL', 'BUF'],
  ['DET', 'GB'],
];

async function fourWeeks(form) {
  const games = TEAMS.map(([away, home], at) =>
    game(`w${at + 1}`, away, home, site.clock.in((at + 1) * DAY), { week: at + 1 }),
  );
  const pool = await openAny(site, { games, lastWeek: 4, ...form });
  async function ranks(viewer = pool.creator) {
    const { lines } = await viewer.get(`${pool.path}/rank-history`);
    return pool.players.map(({ id }) => lines.find(({ userId }) => userId === id)?.ranks);
  }
  return { ...pool, ranks };
}

it('charts the five leaders and me, and a correction rewrites later weeks', async () => {
  const pool = await fourWeeks({ entrants: 6 });
  const sheet = (...picks) => picks.map((pick, at) => ({ gameId: `w${at + 1}`, pick }));
  await pool.save(pool.players[0], sheet('home', 'away', 'away', 'home'));
  await pool.save(pool.players[1], sheet('away', 'home', 'home'));
  await pool.results({ gameResults: { w1: 'home', w2: 'home', w3: 'home' } });
  const idle = [2, 3, 3];
  expect(await pool.ranks()).toEqual([[1, 1, 2], [2, 1, 1], idle, idle, idle, undefined]);
  expect((await pool.ranks(pool.players[5]))[5]).toEqual(idle);

  await pool.results({ gameResults: { w1: 'away' } });
  expect((await pool.ranks()).slice(0, 2)).toEqual([
    [2, 2, 2],
    [1, 1, 1],
  ]);
});

it('keeps survivors level until they fall', async () => {
  const pool = await fourWeeks({ entrants: 3, poolType: 'survivor' });
  const sheet = (...teams) => teams.map((pick, at) => ({ week: at + 1, pick }));
  await pool.save(pool.players[0], sheet('PHI', 'LAC'));
  await pool.save(pool.players[1], sheet('PHI', 'LAC'));
  await pool.save(pool.players[2], sheet('PHI', 'KC'));
  await pool.results({ gameResults: { w1: 'home', w2: 'home' } });
  expect(await pool.ranks()).toEqual([
    [1, 1],
    [1, 1],
    [1, 3],
  ]);
});
