import { beforeAll, describe, expect, it } from 'vitest';
import { DAY } from '#domain/time/display.ts';
import { game, openPool, poolForm, upcomingGames } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();
const SPONSORED = { sponsoredPool: true, sponsoredPrizeAmount: 5000, entryFee: 0 };
const split = (first, second, third) => ({ prizeDistribution: { first, second, third } });
const edit = ({ creator, path }, changes) => creator.send('PUT', path, changes);

async function fateOf(payer, { paymentHash }) {
  await site.sweep();
  const { status, reason } = await payer.get(`/api/payments/${paymentHash}/status`);
  return { status, reason };
}

describe('before the first entry', () => {
  it("saves the specification's payload", async () => {
    const { creator, path, current } = await openPool(site);
    const form = {
      name: 'n'.repeat(100),
      sport: 'Custom Pool',
      entryFee: 1_000_000,
      maxParticipants: 1000,
      week: 'Weeks 1-8 (Survivor)',
      tiebreakerQuestion: 'Total points?',
      ...split(1, 99, 0),
    };
    const games = [game('g9', 'NYJ', 'NE', '2026-12-27T13:00')];
    const { pool } = await creator.put(path, { ...form, games, userId: creator.id });
    expect(pool).toMatchObject({ ...form, poolType: 'nfl-pickem', firstWeek: 1, lastWeek: 8 });
    expect(await current()).toEqual(pool);
    expect((await creator.get(`${path}/games`)).games).toMatchObject([
      { gameId: 'g9', gameTime: '2026-12-27T18:00:00.000Z', isTiebreaker: true },
    ]);
  });

  it("refuses what the specification refuses, in the specification's words", async () => {
    const opened = await openPool(site);
    for (const [change, message] of [
      [{ name: ' ' }, 'Pool name is required'],
      [{ name: 'n'.repeat(101) }, 'Pool name too long'],
      [{ sport: '' }, 'Sport is required'],
      [{ week: '' }, 'Week is required'],
      [{ entryFee: 99 }, 'Entry fee must be at least 100 sats'],
      [{ entryFee: 0 }, 'Entry fee must be at least 100 sats'],
      [{ entryFee: 1_000_001 }, 'Entry fee too high'],
      [{ maxParticipants: 1 }, 'Must allow at least 2 participants'],
      [{ maxParticipants: 1001 }, 'Too many participants'],
      [split(0, 50, 50), 'at least 1%'],
      [split(50, 30, 19), 'total exactly 100%'],
      [split(100, 1, -1), '0 to 99%'],
      [{ rebuyDeadlineWeek: 0 }, 'at least 1'],
      [{ rebuyDeadlineWeek: 19 }, 'at most 18'],
      [{ sponsoredPool: true, sponsoredPrizeAmount: 99 }, 'Minimum sponsored prize is 100 sats'],
      [{ games: [game('g1', 'NYJ', 'NE', '')] }, 'Game time required'],
      [{ games: [] }, 'at least one game'],
      [{ entryDeadline: site.clock.in(-DAY) }, 'Nobody could join'],
    ]) {
      const { status, body } = await edit(opened, change);
      expect([status, body.message]).toEqual([400, expect.stringContaining(message)]);
    }
    expect(await opened.current()).toEqual(opened.pool);
  });

  it('cancels open invoices when the terms change, but not for a new name', async () => {
    const opened = await openPool(site);
    const payer = await site.register();
    for (const change of [{ entryFee: 500 }, split(50, 50, 0), { poolType: 'survivor' }]) {
      const invoice = await payer.invoice(opened.pool);
      await edit(opened, { name: `Was ${invoice.paymentHash}`, maxParticipants: 20 });
      expect((await fateOf(payer, invoice)).status).toBe('pending');
      await edit(opened, change);
      expect(await fateOf(payer, invoice)).toEqual({
        status: 'expired',
        reason: "The pool's terms changed",
      });
    }
    await payer.enter(opened.pool);
    expect(await opened.current()).toMatchObject({ prizePool: 500, lastWeek: 18 });
  });
});

describe('a sponsored prize', () => {
  it('moves between the pot and the balance as it changes, with an entry fee of 0', async () => {
    const opened = await openPool(site, SPONSORED);
    const after = async (change) => [
      (await edit(opened, change)).status,
      (await opened.current()).prizePool,
      await opened.creator.balance(),
    ];
    expect(await after({ name: 'Still free', entryFee: 0 })).toEqual([200, 5000, 0]);
    expect(await after({ sponsoredPrizeAmount: 2000 })).toEqual([200, 2000, 3000]);
    expect(await after({ sponsoredPrizeAmount: 2000 })).toEqual([200, 2000, 3000]);
    expect(await after({ sponsoredPrizeAmount: 5001 })).toEqual([402, 2000, 3000]);
    expect(await after({ sponsoredPrizeAmount: 4000 })).toEqual([200, 4000, 1000]);
    expect(await after({ sponsoredPool: false })).toEqual([400, 4000, 1000]);
    expect(await after({ sponsoredPool: false, entryFee: 100 })).toEqual([200, 0, 5000]);
    expect(await after(SPONSORED)).toEqual([200, 5000, 0]);
  });

  it('changes the price of funding, and pays nothing back, while it is unpaid', async () => {
    const creator = await site.register();
    // A node that is not recognized as the practice one leaves the invoice for the creator to pay.
    const { node } = site.parts;
    site.parts.node = Object.create(node, { practiceWallet: { value: undefined } });
    const { pool, payment } = await creator
      .post('/api/pools', poolForm(site.clock, SPONSORED))
      .finally(() => (site.parts.node = node));
    const path = `/api/pools/${pool.id}`;

    const edited = await creator.put(path, { sponsoredPrizeAmount: 2000 });
    expect(edited.pool).toMatchObject({ status: 'awaiting_funding', prizePool: 0 });
    expect((await fateOf(creator, payment)).status).toBe('expired');
    const invoice = await creator.invoice(pool, 'pool_funding');
    await creator.pay(invoice);
    expect((await creator.get(path)).pool).toMatchObject({ status: 'active', prizePool: 2000 });
    expect([invoice.amount, await creator.balance()]).toEqual([3000, 0]);
  });
});

describe('after the first entry', () => {
  const pools = {};
  beforeAll(async () => {
    const entered = (terms) => openPool(site, { entrants: 1, ...terms });
    const games = [...upcomingGames(site.clock), game('w2', 'NYJ', 'NE', site.clock.in(8 * DAY))];
    games[3].week = 'Week 2';
    pools.pickem = await entered({ games, tiebreakerQuestion: 'Total points?' });
    pools.free = await entered({ ...SPONSORED, poolType: 'soccer-pickem' });
    pools.survivor = await entered({ poolType: 'survivor', rebuyEnabled: true });
  });

  it.each([
    ['pickem', { entryFee: 999 }, 'entryFee'],
    ['pickem', split(50, 30, 20), 'prizeDistribution'],
    ['pickem', { firstPlacePercent: 60, secondPlacePercent: 40 }, 'prizeDistribution'],
    ['pickem', { poolType: 'nba-pickem' }, 'poolType'],
    ['pickem', { week: 'Week 2' }, 'week'],
    ['pickem', { week: 'Weeks 1-8' }, 'lastWeek'],
    ['pickem', { lastWeek: 1 }, 'lastWeek'],
    ['pickem', { tiebreakerQuestion: 'Total yards?' }, 'tiebreakerQuestion'],
    ['pickem', { tiebreakerQuestion: '' }, 'tiebreakerQuestion'],
    ['free', { entryFee: 100 }, 'entryFee'],
    ['free', { sponsoredPrizeAmount: 100 }, 'sponsoredPrizeAmount'],
    ['free', { sponsoredPool: false }, 'sponsoredPrizeAmount'],
    ['free', { outcomePoints: 2 }, 'scoringRules'],
    ['free', { exactScorePoints: 9 }, 'scoringRules'],
    ['survivor', { tieSurvives: true }, 'scoringRules'],
    ['survivor', { rebuyEnabled: false }, 'rebuyEnabled'],
    ['survivor', { rebuyDeadlineWeek: 3 }, 'rebuyDeadlineWeek'],
  ])('a %s pool refuses %j, with the reason', async (kind, change, field) => {
    const before = await pools[kind].current();
    const { status, body } = await edit(pools[kind], { ...change, name: 'Not saved' });
    expect([status, body.fields?.[field]]).toEqual([409, expect.stringMatching(/has joined/)]);
    expect(await pools[kind].current()).toEqual(before);
  });

  it.each(['pickem', 'free', 'survivor'])('a %s pool accepts its own values', async (kind) => {
    const { creator, path, current } = pools[kind];
    const before = await current();
    const { games } = await creator.get(`${path}/games`);
    const { pool } = await creator.put(path, { ...before, ...before.scoringRules, games });
    expect(pool).toEqual({ ...before, version: pool.version, lockedThrough: pool.lockedThrough });
    expect((await creator.get(`${path}/games`)).games).toEqual(games);
    expect((await creator.get(`${path}/log`)).log).toEqual([]);
  });

  it('takes a new name, and tells the lobby, the page and the log', async () => {
    const { pool, creator, path, players } = await openPool(site, { entrants: 1 });
    const page = await players[0].socket();
    await page.subscribe(`pool:${pool.id}`);
    await page.subscribe(`members:${pool.id}`);
    const lobby = await site.visitor().socket();
    await lobby.subscribe('lobby');

    const edited = await creator.put(path, { name: 'Monday Sats', week: 'Week 1 - 2026' });
    for (const listener of [page, lobby]) {
      const { data } = await listener.receives(
        'pool:updated',
        ({ name }) => name === 'Monday Sats',
      );
      expect(data).toEqual(edited.pool);
    }
    expect((await page.receives('log:appended')).data.lines[0]).toMatchObject({
      actor: creator.username,
      message: 'Changed the name from "Sunday Sats" to "Monday Sats"',
    });
  });

  it('fills and reopens as its size changes, and never unseats anyone', async () => {
    const opened = await openPool(site, { entrants: 3 });
    const payer = await site.register();
    const invoice = await payer.invoice(opened.pool);
    const resize = (maxParticipants) => edit(opened, { maxParticipants });

    expect((await resize(2)).body.message).toBe('3 participants have already joined');
    expect((await resize(3)).body.pool).toMatchObject({ status: 'full', joinable: false });
    expect(await fateOf(payer, invoice)).toEqual({
      status: 'expired',
      reason: 'This pool is full',
    });
    expect((await resize(1000)).body.pool).toMatchObject({ status: 'active', joinable: true });
    await payer.enter(opened.pool);
    expect((await opened.current()).currentParticipants).toBe(4);
  });

  it('drops outsiders, and keeps entrants, when it turns private', async () => {
    const { pool, creator, path, players } = await openPool(site, { entrants: 1 });
    const [outsider, entrant] = [await site.visitor().socket(), await players[0].socket()];
    for (const listener of [outsider, entrant]) await listener.subscribe(`pool:${pool.id}`);
    await outsider.subscribe('lobby');

    await creator.put(path, { visibility: 'private', name: 'Secret' });
    await outsider.receives('pool:removed', ({ id }) => id === pool.id);
    expect((await outsider.receives('stream:closed')).stream).toBe(`pool:${pool.id}`);
    await entrant.receives('pool:updated', ({ name }) => name === 'Secret');
    expect((await site.visitor().send('GET', path)).status).toBe(404);

    await creator.put(path, { visibility: 'public', name: 'Open again' });
    await outsider.receives('pool:updated', ({ name }) => name === 'Open again');
    expect(JSON.stringify(outsider.events)).not.toContain('Secret');
  });

  it('cannot be edited once it has ended', async () => {
    const [paid, cancelled] = [await openPool(site, { entrants: 1 }), await openPool(site)];
    await site.admin.post(`/api/admin/pools/${paid.pool.id}/settle`);
    await site.admin.post(`${cancelled.path}/cancel`);
    for (const ended of [paid, cancelled]) {
      expect((await edit(ended, { name: 'Too late' })).body.code).toBe('pool_ended');
    }
  });
});

it("lets an administrator change another's games, but none of the terms", async () => {
  const { pool, path, games, current } = await openPool(site, SPONSORED);
  for (const change of [
    { name: 'Mine now' },
    { maxParticipants: 2 },
    { visibility: 'private' },
    { entryDeadline: site.clock.in(DAY / 2) },
    { entryFee: 100 },
    { sponsoredPrizeAmount: 100 },
  ]) {
    const { status, body } = await site.admin.send('PUT', path, change);
    expect([status, body.message]).toEqual([403, 'Only the pool creator can edit this pool']);
  }
  expect(await current()).toEqual(pool);
  const edited = await site.admin.put(path, { name: pool.name, games: games.slice(1) });
  expect(edited.pool.startDate).toBe(games[1].gameTime);
});
