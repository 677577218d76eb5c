import ICAL from 'ical.js';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '#domain/time/display.ts';
import { at, poolToEdit } from '#testing/game-editing.ts';
import { game, poolForm } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile({ settings: { POOL_CREATION_FEE_SATS: '0' } });

const lockingIn = (time) => ({
  games: [game('g', 'DAL', 'PHI', site.clock.in(time))],
  lastWeek: 1,
});
const create = async (creator, name, more) =>
  `/api/pools/${(await creator.post('/api/pools', poolForm(site.clock, { name, ...more }))).pool.id}`;
const namesAt = async (client, path) => (await client.get(path)).pools.map(({ name }) => name);

it('lists the pools that I entered or created, private ones too, by next lock', async () => {
  const [me, other] = await site.players(2);
  await me.deposit(10_000);
  const finished = await create(other, 'Finished', lockingIn(DAY));
  await create(me, 'Locked', lockingIn(HOUR));
  const secret = await create(other, 'Private', lockingIn(2 * DAY));
  await create(me, 'Later', lockingIn(3 * DAY));
  await create(other, 'Not mine');
  await me.post(`${await create(me, 'Cancelled')}/cancel`);
  for (const path of [finished, secret]) await me.post(`${path}/join`);
  await other.put(secret, { visibility: 'private' });
  await site.admin.post(`${finished}/results`, { gameResults: { g: 'home' } });
  await site.goTo(site.clock.in(HOUR));

  expect(await namesAt(me, '/api/my-pools')).toEqual(['Private', 'Later', 'Locked', 'Finished']);
  const { pools, nextCursor } = await me.get('/api/my-pools?limit=1');
  expect(pools).toEqual([(await me.get(secret)).pool]);
  expect(await namesAt(me, `/api/my-pools?limit=2&cursor=${nextCursor}`)).toEqual([
    'Later',
    'Locked',
  ]);
});

describe('searching', () => {
  const find = (query) => namesAt(site.visitor(), `/api/pools?${new URLSearchParams(query)}`);

  it('takes what is typed as text, and finds no private pool', async () => {
    const creator = await site.register('Zebedee');
    for (const name of ['100% Fun', 'a_b', 'axb', 'back\\slash', "Who's in?", 'Équipe Rouge'])
      await create(creator, name);
    await create(creator, 'Secret Fun', { visibility: 'private' });

    for (const [search, names] of [
      ['%', ['100% Fun']],
      ['a_b', ['a_b']],
      ['\\', ['back\\slash']],
      ["'s in?", ["Who's in?"]],
      ['.*', []],
      ['rouge ÉQUIPE', ['Équipe Rouge']],
      ['fun zebed', ['100% Fun']],
    ]) {
      expect([search, await find({ search })]).toEqual([search, names]);
    }
    for (const query of ['search=%00', `search=${'a'.repeat(101)}`, 'poolType=darts', 'fee=1'])
      expect((await creator.send('GET', `/api/pools?${query}`)).status).toBe(400);
  });

  it('filters by type, fee and whether there is still time to join', async () => {
    const creator = await site.register('Filbert');
    await creator.deposit(1000);
    await create(creator, 'Started', lockingIn(HOUR));
    await create(creator, 'Last One', { poolType: 'survivor' });
    await create(creator, 'Gift', { sponsoredPool: true, sponsoredPrizeAmount: 1000, entryFee: 0 });
    await site.goTo(site.clock.in(HOUR));

    const search = 'filbert';
    expect(await find({ search, poolType: 'survivor' })).toEqual(['Last One']);
    expect(await find({ search, fee: 'free' })).toEqual(['Gift']);
    expect(await find({ search, fee: 'paid', joinable: true })).toEqual(['Last One']);
  });
});

describe('my calendar', () => {
  const newAddress = async (player) =>
    new URL((await player.post('/api/reminders/calendar')).calendarUrl).pathname;

  async function eventsAt(path) {
    const { text } = await site.visitor().get(path);
    return new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent').map((event) => {
      const { uid, summary, description, startDate } = new ICAL.Event(event);
      return { uid, summary, description, start: startDate.toJSDate().toISOString() };
    });
  }

  it("has each day's first lock, follows a move, and keeps a name as text", async () => {
    const name = 'A, B; <b>C</b> \\n END:VEVENT';
    const { player, games, ...pool } = await poolToEdit(site, { name });
    const monday = site.clock.in(2 * DAY);
    await pool.add(game('mon', 'MIN', 'CHI', monday));
    const path = await newAddress(player);

    const { body, headers } = await site.visitor().send('GET', path);
    expect(headers.get('content-type')).toBe('text/calendar; charset=utf-8');
    expect(body.text).toContain(
      'SUMMARY:Picks lock: A\\, B\\; <b>C</b> \\\\n END:VEVENT\\, Week 1\r\n',
    );
    const events = await eventsAt(path);
    expect(events.map(({ start }) => start)).toEqual([games[0].gameTime, monday]);
    expect(events[0].description).toBe(`Make your picks: ${site.url}/pools/${pool.pool.id}`);

    const tuesday = site.clock.in(3 * DAY);
    await pool.change('mon', at(tuesday), site.admin);
    expect(await eventsAt(path)).toEqual([events[0], { ...events[1], start: tuesday }]);
    expect(await eventsAt(await newAddress(pool.creator))).toEqual([]);
  });

  it('answers only at its newest address, until that is removed', async () => {
    const [old, present] = [await newAddress(site.admin), await newAddress(site.admin)];
    const statusAt = async (path) => (await site.visitor().send('GET', path)).status;
    expect([await statusAt(old), await statusAt(present)]).toEqual([404, 200]);
    expect((await site.admin.get('/api/reminders')).calendarUrl).toBe(site.url + present);
    await site.admin.succeed('DELETE', '/api/reminders/calendar');
    expect(await statusAt(present)).toBe(404);
  });

  it('outlives a new password, which says so, but not a logout everywhere', async () => {
    const player = await site.register();
    const path = await newAddress(player);
    const told = async () => (await player.notifications())[0].message;
    const change = { currentPassword: player.password, newPassword: 'another password' };

    await player.post('/api/auth/change-password', change);
    expect(await told()).toMatch(/calendar address still works/);
    expect(await eventsAt(path)).toEqual([]);

    await player.post('/api/auth/logout-everywhere');
    expect((await site.visitor().send('GET', path)).status).toBe(404);
    await player.signIn('login', player.username, change.newPassword);
    expect(await told()).toMatch(/calendar address no longer works/);
  });
});
