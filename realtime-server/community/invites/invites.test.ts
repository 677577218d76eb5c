import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { DAY } from '#domain/time/display.ts';
import { openAny } from '#testing/mechanics.ts';
import { poolForm } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile({ webRoot: fileURLToPath(new URL('../../../web', import.meta.url)) });

const status = async (client, method, path, body) => (await client.send(method, path, body)).status;

async function privatePool(form) {
  const pool = await openAny(site, { visibility: 'private', ...form });
  const { invite } = await pool.creator.get(`${pool.path}/invite`);
  return { ...pool, invite, link: `/api/invites/${invite.code}` };
}

it('lets in the holder of an invite, until it is revoked', async () => {
  const { pool, path, link, creator, players } = await privatePool({ entrants: 1 });
  const guest = await site.register();
  expect((await site.visitor().get(link)).pool.id).toBe(pool.id);
  expect(await status(guest, 'POST', `/api/invites/${pool.id}`)).toBe(404);
  expect(await status(guest, 'GET', path)).toBe(404);

  await guest.post(link);
  const [listening, seated] = [await guest.socket(), await players[0].socket()];
  for (const socket of [listening, seated]) await socket.subscribe(`pool:${pool.id}`);
  expect((await listening.subscribe(`members:${pool.id}`)).code).toBe('forbidden');
  const invoice = await guest.invoice(pool);

  const { invite: fresh } = await creator.post(`${path}/invite`);
  await listening.receives('stream:closed');
  await site.sweep();
  expect(await status(guest, 'POST', '/api/practice/pay', invoice)).toBe(409);
  expect([await status(guest, 'GET', path), await status(guest, 'POST', link)]).toEqual([404, 404]);
  expect(await status(players[0], 'GET', path)).toBe(200);
  expect(seated.events.map(({ event }) => event)).not.toContain('stream:closed');

  await guest.post(`/api/invites/${fresh.code}`);
  await guest.enter(pool);
  expect((await creator.succeed('DELETE', `${path}/invite`)).invite).toBeNull();
  expect(await status(guest, 'GET', `${path}/sheet`)).toBe(200);
});

it('does not seat someone who pays after the pool has turned private', async () => {
  const { pool, path, creator } = await openAny(site, { entrants: 0 });
  const stranger = await site.register();
  const invoice = await stranger.invoice(pool);
  await creator.put(path, { visibility: 'private' });
  await stranger.pay(invoice);
  expect([await stranger.balance(), await status(stranger, 'GET', path)]).toEqual([1000, 404]);
});

it("unfurls a link with the pool's name as text, and a private pool only by its invite", async () => {
  const { pool, invite } = await privatePool({ name: `"><b>$' & co` });
  const page = async (path) => (await fetch(site.url + path)).text();
  const unfurled = await page(new URL(invite.url).pathname);
  expect(unfurled).toContain('"og:title" content="&quot;&gt;&lt;b&gt;$&#39; &amp; co"');
  expect(unfurled).toContain('Entry 1,000 sats · Prize Pool 2,000 sats');
  expect(await page(`/pools/${pool.id}`)).not.toContain('og:');
  expect(await page(`/pools/${(await openAny(site, {})).pool.id}`)).toContain('Sunday Sats');
});

it('refunds whoever leaves or is removed, until the first lock', async () => {
  const pool = await privatePool({ entrants: 3, maxParticipants: 3 });
  const { path, creator } = pool;
  const [ann, bob, cat] = pool.players;
  await pool.save(ann, [{ gameId: 'g1', pick: 'home' }]);
  const socket = await ann.socket();
  for (const stream of [`members:${pool.pool.id}`, `user:${ann.id}`])
    await socket.subscribe(stream);

  const twice = await Promise.all([ann, ann].map((who) => status(who, 'POST', `${path}/leave`)));
  expect(twice.toSorted((a, b) => a - b)).toEqual([200, 403]);
  await socket.receives('stream:closed');
  await socket.receives('entry:removed');
  const { entryId } = await bob.get(`${path}/sheet`);
  await creator.succeed('DELETE', `${path}/participants/${entryId}`);
  expect(await pool.gains()).toEqual([1000, 1000, 0]);
  expect(await pool.current()).toMatchObject({ status: 'active', prizePool: 1000 });
  expect((await pool.log())[0]).toBe(`Removed ${bob.username}, with a refund of 1,000 sats`);
  expect(await status(bob, 'POST', pool.link)).toBe(403);

  await ann.post(`${path}/join`);
  expect(await pool.picksOf(ann)).toEqual([]);
  site.clock.set(site.clock.in(DAY));
  expect((await cat.send('POST', `${path}/leave`)).body.code).toBe('play_begun');
});

it('runs a pool again at its size, invites its entrants, and totals the season', async () => {
  const first = await privatePool();
  const { creator, players } = first;
  const [ann, bob] = players;
  await creator.put(first.path, { maxParticipants: 200 });
  await ann.put(`${first.path}/team-name`, { teamName: ' =1+1 ' });
  expect(await first.column('teamName')).toEqual(['=1+1', null]);
  const homeWins = { gameResults: { g1: 'home', g2: 'home', g3: 'home' } };
  const home = (...ids) => ({ picks: ids.map((gameId) => ({ gameId, pick: 'home' })) });
  await ann.put(`${first.path}/sheet`, home('g1'));
  await first.results(homeWins);

  const form = poolForm(site.clock, {
    copyOf: first.pool.id,
    visibility: 'private',
    maxParticipants: 200,
  });
  expect(await status(ann, 'POST', '/api/pools', form)).toBe(403);
  const { pool } = await creator.post('/api/pools', form);
  const path = `/api/pools/${pool.id}`;
  expect((await bob.notifications())[0]).toMatchObject({ type: 'invited', poolId: pool.id });
  for (const player of players) await player.post(`${path}/join`);
  const newcomer = await site.register();
  await newcomer.acceptInvite(creator, pool);
  await newcomer.enter(pool);
  await bob.put(`${path}/sheet`, home('g1', 'g2'));
  await site.admin.post(`${path}/results`, { gameResults: { g1: 'home', g2: 'home' } });

  expect((await ann.get(`${path}/season`)).entries).toMatchObject([
    { rank: 1, userId: bob.id, played: 2, score: 2, prizes: 0 },
    { rank: 2, userId: ann.id, played: 2, score: 1, prizes: 2000 },
    { userId: newcomer.id, played: 1 },
  ]);
  const { pools, entries } = await newcomer.get(`${path}/season`);
  expect([pools.length, entries.map(({ played }) => played)]).toEqual([1, [1, 1, 1]]);
});
