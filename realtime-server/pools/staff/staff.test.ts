import { expect, it, onTestFinished } from 'vitest';
import { DAY, MINUTE } from '#domain/time/display.ts';
import { openPool, poolForm } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { weeklyGames } from '#testing/weekly.ts';

const site = siteForFile();

async function staffed(form) {
  const opened = await openPool(site, form);
  const helper = await site.register();
  await opened.creator.post(`${opened.path}/staff`, { username: helper.username });
  await helper.post(`${opened.path}/staff/accept`);
  const status = async (method, tail, body) =>
    (await helper.send(method, opened.path + tail, body)).status;
  return { ...opened, helper, status };
}

it('gives no rights until the invitation is accepted, and takes them back at once', async () => {
  const { pool, path, creator, current } = await openPool(site, { visibility: 'private' });
  const helper = await site.register('Deputy');
  await creator.post(`${path}/staff`, { username: 'deputy' });
  const socket = await helper.socket();
  onTestFinished(() => socket.socket.close());
  expect((await socket.subscribe(`pool:${pool.id}`)).snapshot.may).toEqual(['join_staff']);
  expect((await helper.send('PUT', path, { name: 'Mine' })).status).toBe(403);
  expect((await current()).coCommissioners).toEqual([]);

  await helper.post(`${path}/staff/accept`);
  await socket.receives('rights:updated', ({ may }) => may.includes('edit_terms'));
  expect((await current()).coCommissioners).toEqual([{ userId: helper.id, username: 'Deputy' }]);
  for (const list of ['/api/my-pools', '/api/pools'])
    expect((await helper.get(list)).pools.map(({ id }) => id)).toContain(pool.id);

  await creator.succeed('DELETE', `${path}/staff/${helper.id}`);
  await socket.receives('stream:closed');
  expect((await helper.send('GET', path)).status).toBe(404);
});

it("does the creator's work, but cannot cancel, delete, fund or name staff", async () => {
  const { creator, status } = await staffed({ sponsoredPool: true, sponsoredPrizeAmount: 500 });
  await creator.deposit(5000);
  expect([
    await status('PUT', '', { name: 'Renamed' }),
    await status('GET', '/progress'),
    await status('GET', '/invite'),
  ]).toEqual([200, 200, 200]);
  expect([
    await status('POST', '/cancel'),
    await status('DELETE', ''),
    await status('PUT', '', { sponsoredPrizeAmount: 5000 }),
    await status('PUT', '', { sponsoredPool: false }),
    await status('POST', '/staff', { username: 'admin' }),
  ]).toEqual([403, 403, 403, 403, 403]);
  expect(await creator.balance()).toBe(5000);
});

it("is bound by a creator's limits, and their results can be disputed after they have gone", async () => {
  const { path, helper, players, games, status } = await staffed({
    entrants: 1,
    resultsBy: 'creator',
    reviewMinutes: 60,
  });
  const soon = site.clock.in(10 * MINUTE);
  const hurried = [{ ...games[0], gameTime: soon, pickDeadline: soon }, ...games.slice(1)];
  expect(await status('PUT', '', { games: hurried })).toBe(409);
  expect(await status('POST', '/results', { gameResults: { g1: 'home' } })).toBe(409);
  await site.goTo(games[0].gameTime);
  expect(await status('POST', '/results', { gameResults: { g1: 'home' } })).toBe(200);

  expect(await status('DELETE', `/staff/${helper.id}`)).toBe(200);
  expect(await status('POST', '/results', { gameResults: { g1: 'away' } })).toBe(403);
  const [{ logId }] = (await players[0].get(`${path}/disputes`)).disputable;
  await players[0].post(`${path}/disputes`, { logId, reason: 'Dallas won' });
});

it('takes five, counting those who have only been asked', async () => {
  const { path, creator } = await openPool(site);
  const ask = async (username) => (await creator.send('POST', `${path}/staff`, { username })).body;
  const people = await site.players(6);
  for (const { username } of [...people.slice(0, 5), people[0]])
    expect((await ask(username)).success).toBe(true);
  expect((await ask(people[5].username)).code).toBe('staff_full');
  expect((await ask('nobody-at-all')).message).toBe('Nobody here is called "nobody-at-all"');
  await people[0].succeed('DELETE', `${path}/staff/${people[0].id}`);
  expect((await ask(people[5].username)).staff).toHaveLength(5);
});

it('carries every option and the staff into a copy', async () => {
  const terms = {
    entriesPerUser: 3,
    prizePlaces: [40, 25, 15, 10, 10],
    weeklyPrizePercent: 20,
    weeklyTiebreaker: true,
    dropWorstWeeks: 1,
    autoPickWeeks: 2,
    weekLock: 'Sunday 13:00',
    houseRules: 'Last place buys lunch.',
  };
  // Each week's games are well ahead, so that no weekly lock has passed.
  const games = weeklyGames({ in: (wait) => site.clock.in(wait + 7 * DAY) });
  const { pool, creator, helper } = await staffed({ ...terms, games });
  const again = async (who) =>
    (await who.post('/api/pools', poolForm(site.clock, { games, copyOf: pool.id }))).pool;

  expect(await again(creator)).toMatchObject({
    ...terms,
    coCommissioners: [{ userId: helper.id }],
  });
  // Nobody is named as the staff of someone whom they have not agreed to help.
  const theirs = await again(helper);
  expect(theirs.coCommissioners).toEqual([]);
  expect((await helper.get(`/api/pools/${theirs.id}/staff`)).staff).toMatchObject([
    { userId: creator.id, accepted: false },
  ]);
});
