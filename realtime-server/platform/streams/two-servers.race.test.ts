import { afterAll, beforeAll, expect, it } from 'vitest';
import { judgeEvent } from '#domain/protocol/streams.ts';
import { openPool, upcomingGames, winners } from '#testing/pools.ts';
import { startSite } from '#testing/site.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const settings = { PAYOUT_REVIEW_MINUTES: '10' };
const site = siteForFile({ settings });
let twin;
beforeAll(async () => {
  twin = await startSite({ settings, store: site.store, clock: site.clock });
});
afterAll(() => twin.stop());

it('gives every listener each join exactly once, whenever it subscribed', async () => {
  const { pool } = await openPool(site, { maxParticipants: 30 });
  const players = await site.players(30);
  const listeners = [];
  await Promise.all(
    players.map(async (player, index) => {
      const [here, there] = index % 2 ? [site, twin] : [twin, site];
      await player.at(here.url).enter(pool);
      const socket = await there.visitor().socket();
      listeners.push({ socket, answer: await socket.subscribe(`pool:${pool.id}`) });
    }),
  );

  for (const { socket, answer } of listeners) {
    const atStart = answer.snapshot.pool.currentParticipants;
    if (atStart < 30) await socket.receives('pool:updated', ({ status }) => status === 'full');
    let held = answer.seq;
    for (const event of socket.events) {
      expect(judgeEvent(held, event)).toBe('apply');
      held = event.seq;
    }
    expect(
      atStart + socket.events.filter(({ event }) => event === 'participant:joined').length,
    ).toBe(30);
  }
});

it('credits each prize once when both servers settle at once', async () => {
  const { path, players, results, balances } = await openPool(site, {
    entrants: 2,
    games: upcomingGames(site.clock, 1),
  });
  await players[0].put(`${path}/sheet`, winners({ g1: 'home' }));
  const { pool } = await results({ gameResults: { g1: 'home' } });
  site.clock.set(pool.settlesAt);
  const settle = (server) => server.admin.post(`/api/admin/pools/${pool.id}/settle`);
  await Promise.all([site.sweep(), twin.sweep(), settle(site), settle(twin)]);
  expect(await balances()).toEqual([2000, 0]);
});

it("carries a logout to the other server's cache and sockets", async () => {
  const player = await site.register();
  const { cookie } = player;
  const socket = await player.at(twin.url).socket();
  await socket.subscribe(`user:${player.id}`);
  await player.post('/api/auth/logout');
  await socket.receives('stream:closed');
  expect((await twin.visitor().send('GET', '/api/auth/me', undefined, { cookie })).status).toBe(
    401,
  );
});
