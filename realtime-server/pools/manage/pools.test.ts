import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '#domain/time/display.ts';
import { game, openPool, poolForm, upcomingGames } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();
const fees = async () => (await site.admin.get('/api/admin/ledger')).fees;
const SPONSORED = { sponsoredPool: true, sponsoredPrizeAmount: 5000, entryFee: 0 };

describe('creating a pool', () => {
  it('collects the fee from the practice wallet when the balance is short', async () => {
    const before = await fees();
    const { pool, creator } = await openPool(site);
    expect(pool).toMatchObject({
      status: 'active',
      sport: 'NFL Pick Em',
      creatorName: creator.username,
      prizePool: 0,
      firstWeek: 1,
      lastWeek: 1,
      prizeDistribution: { first: 100, second: 0, third: 0 },
    });
    expect([await fees(), await creator.balance()]).toEqual([before + 1000, 0]);
  });

  it('collects the fee and a sponsored prize from a balance that covers them', async () => {
    const creator = await site.register();
    await creator.deposit(6500);
    const { pool } = await creator.post('/api/pools/pickem', poolForm(site.clock, SPONSORED));
    expect([pool.prizePool, await creator.balance()]).toEqual([5000, 500]);
  });

  it('reads a time without an offset as New York, and locks at the earlier time', async () => {
    const games = [
      game('g1', 'NYJ', 'NE', '2026-12-27T13:00', { pickDeadline: '2026-12-27T14:00', week: 1 }),
    ];
    const { creator, path } = await openPool(site, { games });
    expect((await creator.get(`${path}/games`)).games).toMatchObject([
      { week: 'Week 1', gameTime: '2026-12-27T18:00:00.000Z', locksAt: '2026-12-27T18:00:00.000Z' },
    ]);
  });

  it('makes the flagged game the tiebreaker, or else the last', async () => {
    const flags = async (games) => {
      const { creator, path } = await openPool(site, {
        games,
        tiebreakerQuestion: 'Total points?',
      });
      return (await creator.get(`${path}/games`)).games.map(({ isTiebreaker }) => isTiebreaker);
    };
    const [first, ...rest] = upcomingGames(site.clock);
    expect(await flags([...rest, first])).toEqual([false, false, true]);
    expect(await flags([{ ...first, isTiebreaker: true }, ...rest])).toEqual([true, false, false]);
  });

  it.each([
    [() => ({ entryFee: 99 }), /minimum 100 sats entry fee/],
    [() => ({ maxParticipants: 1 }), /Minimum 2 participants/],
    [() => ({ maxParticipants: 51 }), /Maximum 50 participants/],
    [() => ({ prizeDistribution: { first: 70, second: 20 } }), /total exactly 100%/],
    [
      () => ({ firstPlacePercent: 4, secondPlacePercent: 48, thirdPlacePercent: 48 }),
      /at least 5%/,
    ],
    [() => ({ prizeDistribution: { first: 110, second: -10 } }), /Can be 0 for winner-take-all/],
    [() => ({ sponsoredPool: true }), /must specify a prize amount/],
    [() => ({ ...SPONSORED, sponsoredPrizeAmount: 99 }), /Minimum sponsored prize is 100 sats/],
    [() => ({ games: [] }), /at least one game/],
    [() => ({ games: [game('g1', '', 'NE', site.clock.in(DAY))] }), /Away team required/],
    [() => ({ games: [game('g1', 'NE', 'Patriots', site.clock.in(DAY))] }), /cannot play itself/],
    [
      () => ({
        games: [...upcomingGames(site.clock), game('g1', 'NYJ', 'NE', site.clock.in(DAY))],
      }),
      /Two games/,
    ],
    [() => ({ games: [game('g1', 'NYJ', 'NE', site.clock.in(-HOUR))] }), /Nobody could join/],
    [() => ({ entryDeadline: site.clock.in(-HOUR) }), /Nobody could join/],
    [() => ({ games: [game('g1', 'NE', 'Away', site.clock.in(DAY))] }), /cannot name a team/],
    [() => ({ week: 'Week 2' }), /None of the games/],
  ])('refuses a pool that breaks a rule (%#)', async (change, message) => {
    const { status, body } = await site.admin.send(
      'POST',
      '/api/pools',
      poolForm(site.clock, change()),
    );
    expect([status, body.message]).toEqual([400, expect.stringMatching(message)]);
  });
});

describe('finding pools', () => {
  it('lists full pools as active, newest first, a page at a time', async () => {
    const older = await openPool(site, { maxParticipants: 2, entrants: 2 });
    const newer = await openPool(site);
    const first = await site.visitor().get('/api/pools?status=active&limit=1');
    const second = await site
      .visitor()
      .get(`/api/pools?status=active&limit=1&cursor=${first.nextCursor}`);
    expect([...first.pools, ...second.pools]).toMatchObject([
      { id: newer.pool.id, joinable: true },
      { id: older.pool.id, status: 'full', joinable: false },
    ]);
  });

  it('hides a private pool from everyone outside it', async () => {
    const { pool, path, creator } = await openPool(site, { visibility: 'private' });
    const stranger = await site.register();
    const lists = async (client) =>
      (await client.get('/api/pools')).pools.some(({ id }) => id === pool.id);
    expect(await Promise.all([stranger, creator, site.admin].map(lists))).toEqual([
      false,
      true,
      true,
    ]);
    for (const part of [
      '',
      '/games',
      '/participants',
      '/leaderboard',
      '/joinable',
      '/sheet',
      '/log',
    ]) {
      expect((await stranger.send('GET', path + part)).status).toBe(404);
    }
    expect((await stranger.send('POST', `${path}/join`)).status).toBe(404);
    expect(
      (await stranger.send('POST', '/api/payments/lightning', { poolId: pool.id })).status,
    ).toBe(404);
    expect((await (await stranger.socket()).subscribe(`pool:${pool.id}`)).code).toBe('not_found');
  });
});

describe('joining', () => {
  it('closes at the first lock, even before the sweep has run', async () => {
    const { path, games } = await openPool(site, SPONSORED);
    const late = await site.register();
    site.clock.set(games[0].gameTime);
    expect((await late.send('POST', `${path}/join`)).body.code).toBe('deadline_passed');
    expect(await late.get(`${path}/joinable`)).toMatchObject({ joinable: false, week: 'Week 1' });
  });

  it('stays open until a later entry deadline, but never past the last lock', async () => {
    const { pool, path, games } = await openPool(site, {
      ...SPONSORED,
      entryDeadline: site.clock.in(9 * DAY),
    });
    expect(pool.joinClosesAt).toBe(games[2].gameTime);
    await site.goTo(games[1].gameTime);
    expect((await (await site.register()).post(`${path}/join`)).participant.paid).toBe(true);
  });

  it('stays open when a game is called off ahead of its time', async () => {
    const { games, results } = await openPool(site);
    const { pool } = await results({ gameResults: { g2: 'void' } });
    expect(pool).toMatchObject({ joinable: true, startDate: games[0].gameTime });
  });

  it("rings the creator's bell once, however many join", async () => {
    const { creator, players } = await openPool(site, { entrants: 5 });
    const bells = (await creator.notifications()).filter(({ type }) => type === 'pool_joined');
    expect(bells).toMatchObject([
      {
        read: false,
        message: `${players[4].username} joined Sunday Sats. 5 of 16 entries are taken.`,
      },
    ]);

    expect((await players[0].send('PUT', `/api/notifications/${bells[0].id}/read`)).status).toBe(
      403,
    );
    await creator.put(`/api/notifications/${bells[0].id}/read`);
    expect((await creator.notifications())[0].read).toBe(true);
  });
});

describe('cancelling', () => {
  it('returns every entry and the sponsored prize, but not the creation fee', async () => {
    const { path, creator, players, balances } = await openPool(site, {
      ...SPONSORED,
      entryFee: 300,
      entrants: 2,
    });
    expect((await players[0].send('POST', `${path}/cancel`)).status).toBe(403);
    await creator.post(`${path}/cancel`);
    const { pool } = await creator.post(`${path}/cancel`);
    expect(pool).toMatchObject({ status: 'cancelled', prizePool: 0 });
    expect([await creator.balance(), ...(await balances())]).toEqual([5000, 300, 300]);
    expect((await players[0].notifications())[0].type).toBe('refund');
  });

  it('is for an administrator alone once play has begun', async () => {
    const { path, creator, games, balances } = await openPool(site, { entrants: 1 });
    await site.goTo(games[0].gameTime);
    expect((await creator.send('POST', `${path}/cancel`)).status).toBe(409);
    await site.admin.post(`${path}/cancel`);
    expect(await balances()).toEqual([1000]);
  });
});
