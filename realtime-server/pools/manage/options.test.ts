import { describe, expect, it } from 'vitest';
import { rulebook } from '#domain/pools/rulebook.ts';
import { parseInstant } from '#domain/time/instants.ts';
import { openAny, openSurvivor } from '#testing/mechanics.ts';
import { game, openPool, poolForm, winners } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

describe('a free pool', () => {
  const FREE = { name: 'For Fun', free: true, entryFee: undefined };

  it('costs nothing, has a champion, and never speaks of sats', async () => {
    const { pool, path, creator, players, results } = await openPool(site, {
      ...FREE,
      entrants: 2,
    });
    expect(pool).toMatchObject({ status: 'active', creationFee: 0, entryFee: 0 });
    await players[1].put(`${path}/sheet`, winners({ g1: 'home' }));
    const ended = (await results({ gameResults: { g1: 'home', g2: 'home', g3: 'home' } })).pool;
    await site.sweep();
    expect(ended).toMatchObject({ status: 'completed', winnerId: players[1].id });
    expect((await creator.get('/api/wallet')).entries).toEqual([]);

    const said = [
      rulebook(pool, null, (await creator.get('/api/site')).site),
      await creator.get(`${path}/log`),
      await creator.get(`${path}/export/standings`),
      await players[1].notifications(),
    ];
    expect(JSON.stringify(said)).not.toMatch(/\bsats?\b/i);
  });

  it('offers a Survivor rebuy without a price', async () => {
    const { pool, players, play, rebuy } = await openSurvivor(site, {
      ...FREE,
      entrants: 3,
      rebuyEnabled: true,
    });
    await play(1, ['DAL', 'PHI', 'GB']);
    const told = (await players[0].notifications()).filter(({ poolId }) => poolId === pool.id);
    expect(JSON.stringify(told)).not.toMatch(/\bsats?\b/i);
    expect((await rebuy(players[0])).status).toBe(200);
  });

  it('cannot become a paid one, which would dodge the creation fee', async () => {
    const { path, creator } = await openPool(site, FREE);
    const edit = async (body) => (await creator.send('PUT', path, body)).body.message;
    expect(await edit({ free: false, entryFee: 1000 })).toBe(
      'A pool cannot change between free and paid',
    );
    expect(await edit({ entryFee: 1000 })).toBe('A free pool has no entry fee');
    expect(await edit({ sponsoredPool: true, sponsoredPrizeAmount: 500 })).toBe(
      'A free pool has no prize to sponsor',
    );
  });

  it('is limited to ten that are open', async () => {
    const creator = await site.register();
    const create = () => creator.send('POST', '/api/pools', poolForm(site.clock, FREE));
    let last;
    for (let made = 0; made < 10; made++) last = (await create()).body.pool;
    expect((await create()).body.code).toBe('too_many_free_pools');
    await creator.succeed('DELETE', `/api/pools/${last.id}`);
    expect((await create()).status).toBe(200);
  });

  it.each([
    [{ entryFee: 0 }, /^Regular pools need minimum 100 sats/],
    [{ entryFee: undefined }, /^The entry fee is required/],
  ])('has to be asked for, so %j is refused as before', async (form, message) => {
    const { body } = await site.admin.send('POST', '/api/pools', poolForm(site.clock, form));
    expect(body.message).toMatch(message);
  });
});

describe('house rules', () => {
  it('stay plain text, and each change is logged and announced', async () => {
    const { pool, players, tryEdit, log, told } = await openAny(site, {
      houseRules: ' <b>No</b> trash talk\r\nPay by Friday\r\n',
    });
    expect(pool.houseRules).toBe('<b>No</b> trash talk\nPay by Friday');
    await tryEdit({ houseRules: '<b>No</b> trash talk\nPay by Monday' });
    await site.sweep();
    expect(await log()).toEqual([
      'Changed the house rules. Removed: "Pay by Friday" Added: "Pay by Monday"',
    ]);
    expect(await told(players[0])).toContain('house_rules');

    expect((await tryEdit({ houseRules: 'x'.repeat(4001) })).body.message).toMatch(
      /at most 4,000 characters/,
    );
    expect((await tryEdit({ houseRules: 'a\u001fb' })).status).toBe(400);
    expect((await tryEdit({ houseRules: 'Mine' }, site.admin)).status).toBe(403);
    const stale = { houseRules: 'Older', base: { houseRules: pool.houseRules } };
    expect((await tryEdit(stale)).body.code).toBe('edit_conflict');
  });
});

describe('one lock for the rest of the week', () => {
  // 10 September 2099 is a Thursday.
  const KICKOFFS = { thu: '2099-09-10T20:20', sun: '2099-09-13T16:25', mon: '2099-09-14T20:15' };
  const games = Object.entries(KICKOFFS).map(([id, time]) =>
    game(id, `${id} away`, `${id} home`, time),
  );
  const at = (text) => parseInstant(text).instant.toISOString();
  const locksOf = async ({ creator, path }) =>
    (await creator.get(`${path}/games`)).games.map(({ locksAt }) => locksAt);
  const SUNDAY = at('2099-09-13T13:00');

  it('can be turned off again before anyone joins, which gives each game its own lock back', async () => {
    const opened = await openPool(site, { games, weekLock: 'Sunday 13:00' });
    expect(await locksOf(opened)).toEqual([at(KICKOFFS.thu), SUNDAY, SUNDAY]);
    await opened.creator.put(opened.path, { weekLock: null });
    expect(await locksOf(opened)).toEqual(Object.values(KICKOFFS).map(at));
  });

  it('holds a game that is moved or added, and shuts out a late pick', async () => {
    const opened = await openAny(site, { games, weekLock: 'Sunday 13:00' });
    const { players, tryEdit, trySave } = opened;
    expect((await tryEdit({ weekLock: 'Monday 13:00' })).body.code).toBe('terms_frozen');
    const moved = { ...games[0], gameTime: '2099-09-15T20:00', pickDeadline: '2099-09-15T20:00' };
    await tryEdit({ games: [moved, ...games.slice(1), game('new', 'A', 'B', '2099-09-13T20:20')] });
    expect(await locksOf(opened)).toEqual([SUNDAY, SUNDAY, SUNDAY, SUNDAY]);

    await site.goTo(SUNDAY);
    const player = await site.visitor().signIn('login', players[0].username, players[0].password);
    expect((await trySave(player, [{ gameId: 'mon', pick: 'home' }])).body.code).toBe(
      'picks_locked',
    );
  });
});
