import { expect, it } from 'vitest';
import { DAY, HOUR } from '#domain/time/display.ts';
import { game, openPool, winners } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

const games = () =>
  [1, 2].map((week) => game(`g${week}`, 'DAL', 'PHI', site.clock.in(week * 7 * DAY), { week }));
const reminders = async (player) =>
  (await player.notifications()).filter(({ type }) => type === 'picks_due');

it('reaches only those with picks to make, and is logged', async () => {
  const { path, creator, players } = await openPool(site, { entrants: 2, games: games() });
  await players[0].put(`${path}/sheet`, winners({ g1: 'home' }));
  expect(await creator.post(`${path}/nudge`)).toMatchObject({ week: 'Week 1', nudged: 1 });
  expect(await reminders(players[0])).toEqual([]);
  expect(await reminders(players[1])).toMatchObject([
    {
      title: '1 pick to make in Sunday Sats',
      message: expect.stringContaining(`${creator.username} reminds you`),
    },
  ]);
  expect((await players[0].get(`${path}/log`)).log[0].message).toBe(
    'Nudged 1 player to pick for Week 1',
  );
});

it('goes twice for a week, half a day apart, and is not spent on nobody', async () => {
  const {
    pool,
    path,
    creator,
    games: [first],
  } = await openPool(site, { games: games() });
  const nudge = async () => (await creator.send('POST', `${path}/nudge`)).body.message;
  expect(await nudge()).toBe('Nobody else has picks to make for Week 1');
  await (await site.register()).enter(pool);

  expect(await nudge()).toBeUndefined();
  await site.goTo(site.clock.in(11 * HOUR));
  expect(await nudge()).toMatch(/^The next nudge can be sent/);
  expect((await creator.get(`${path}/nudge`)).nextAt).toBe(site.clock.in(HOUR));
  await site.goTo(site.clock.in(HOUR));
  expect(await nudge()).toBeUndefined();
  await site.goTo(site.clock.in(2 * DAY));
  expect(await nudge()).toBe('Week 1 has had its 2 nudges');
  await site.goTo(first.gameTime);
  expect(await nudge()).toBeUndefined();
});
