import { describe, expect, it, onTestFinished } from 'vitest';
import { DAY, MINUTE } from '#domain/time/display.ts';
import { openSurvivor } from '#testing/mechanics.ts';
import { openPool, winners } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { openWeekly, picksOf } from '#testing/weekly.ts';

const site = siteForFile();

const mineIn = async (player, path) => (await player.get(`${path}/leaderboard`)).mine;
const invoiceFor = (player, pool, more) =>
  player.post('/api/payments/lightning', { poolId: pool.id, ...more });

/** Returns the ids of the player's entries, with the new one last. */
async function enterAgain(player, path, body) {
  await player.deposit(1000);
  await player.post(`${path}/entries`, body);
  return (await mineIn(player, path)).map(({ entryId }) => entryId);
}

describe('buying', () => {
  it('gives three entries for one invoice, each with a name, and stops at the limit', async () => {
    const { pool, path, current } = await openPool(site, { entriesPerUser: 4 });
    const player = await site.register('household');
    const invoice = await invoiceFor(player, pool, { quantity: 3 });
    expect(invoice.amount).toBe(3000);
    await player.pay(invoice);
    await player.deposit(5000);

    // Joining means the first entry, so repeating it buys nothing.
    const { participant } = await player.post(`${path}/join`);
    expect((await player.send('POST', `${path}/entries`, { quantity: 2 })).body.code).toBe(
      'entry_limit',
    );
    await player.post(`${path}/entries`, { teamName: 'The Dog' });
    expect((await player.send('POST', `${path}/entries`)).status).toBe(409);

    const mine = await mineIn(player, path);
    expect(mine.map(({ teamName }) => teamName)).toEqual([
      null,
      'household #2',
      'household #3',
      'The Dog',
    ]);
    expect([participant.id, await player.balance()]).toEqual([mine[0].entryId, 4000]);
    expect(await current()).toMatchObject({ currentParticipants: 4, prizePool: 4000 });
  });

  it('credits the part of an invoice that can no longer be bought', async () => {
    const { pool, path } = await openPool(site, { entriesPerUser: 3, maxParticipants: 3 });
    const [player, rival] = await site.players(2);
    const invoice = await invoiceFor(player, pool, { quantity: 3 });
    await rival.enter(pool);
    await player.pay(invoice);

    expect(await player.get(`/api/payments/${invoice.paymentHash}/status`)).toMatchObject({
      status: 'completed',
      reason: 'This pool had only 2 entries left',
    });
    expect([(await mineIn(player, path)).length, await player.balance()]).toEqual([2, 1000]);
  });

  it('allows one entry unless the pool says otherwise, which is fixed once someone has joined', async () => {
    const { path, players, creator } = await openPool(site, { entrants: 1 });
    expect((await players[0].send('POST', `${path}/entries`)).body.code).toBe('already_joined');
    expect((await creator.send('PUT', path, { entriesPerUser: 2 })).body.code).toBe('terms_frozen');
  });
});

it('refunds each entry of a cancelled pool, and tells their owner once', async () => {
  const { path, creator, players, balances } = await openPool(site, {
    entrants: 2,
    entriesPerUser: 2,
  });
  await enterAgain(players[0], path);
  await creator.post(`${path}/cancel`);

  expect(await balances()).toEqual([2000, 1000]);
  const told = (await players[0].notifications()).filter(({ type }) => type === 'refund');
  expect(told).toMatchObject([{ message: expect.stringContaining('2,000 sats went back') }]);
});

it('saves, ranks, announces and pays each entry on its own', async () => {
  const { pool, path, players, results, balances } = await openPool(site, {
    entrants: 2,
    entriesPerUser: 2,
    prizePlaces: [70, 30],
  });
  const [owner, rival] = players;
  const [first, second] = await enterAgain(owner, path);
  const socket = await owner.socket();
  onTestFinished(() => socket.socket.close());
  const account = (await socket.subscribe(`user:${owner.id}`)).snapshot;
  expect([account.entries.map(({ entryId }) => entryId), account.poolIds]).toEqual([
    [first, second],
    [pool.id],
  ]);
  const { mine, me } = (await socket.subscribe(`pool:${pool.id}`)).snapshot;
  expect([me.entryId, ...mine.map(({ entryId }) => entryId)]).toEqual([first, first, second]);

  const sheet = `${path}/sheet?entryId=${second}`;
  expect(await owner.put(`${path}/sheet`, winners({ g1: 'home' }))).toMatchObject({
    entryId: first,
  });
  await owner.put(sheet, winners({ g1: 'home', g2: 'home' }));
  for (const [method, body] of [['GET'], ['PUT', winners({ g3: 'away' })]])
    expect((await rival.send(method, sheet, body)).status).toBe(403);
  expect((await owner.get(`${path}/unpicked`)).entries.map(({ count }) => count)).toEqual([2, 1]);
  expect((await owner.get(`${path}/export/picks`)).text).toContain(second);

  await results({ gameResults: { g1: 'home', g2: 'home', g3: 'home' } });
  expect((await mineIn(owner, path)).map(({ rank, prize }) => [rank, prize])).toEqual([
    [2, 900],
    [1, 2100],
  ]);
  expect(await balances()).toEqual([3000, 0]);
  for (const id of [first, second])
    await socket.receives('standing:updated', ({ entryId, prize }) => entryId === id && prize > 0);
});

it('renames and gives up one entry, and leaves the others', async () => {
  const { path, players, balances } = await openPool(site, { entrants: 2, entriesPerUser: 2 });
  const [owner, rival] = players;
  const [first, second] = await enterAgain(owner, path, { teamName: 'Longshots' });
  expect((await rival.send('POST', `${path}/leave?entryId=${second}`)).status).toBe(403);
  expect((await rival.send('PUT', `${path}/team-name?entryId=${second}`, {})).status).toBe(403);
  expect((await owner.put(`${path}/team-name?entryId=${second}`, { teamName: '' })).teamName).toBe(
    `${owner.username} #2`,
  );
  await owner.post(`${path}/leave?entryId=${second}`);
  expect([(await mineIn(owner, path)).map(({ entryId }) => entryId), await balances()]).toEqual([
    [first],
    [1000, 0],
  ]);
});

it('reminds a person once, and names the entries that lack picks', async () => {
  const { path, players, games } = await openPool(site, { entrants: 1, entriesPerUser: 3 });
  const [owner] = players;
  await enterAgain(owner, path, { teamName: 'Longshots' });
  await enterAgain(owner, path, { teamName: 'Chalk' });
  await owner.put(`${path}/sheet`, winners({ g1: 'home', g2: 'home', g3: 'home' }));
  await site.goTo(new Date(Date.parse(games[0].gameTime) - 30 * MINUTE));
  expect((await owner.notifications()).filter(({ type }) => type === 'picks_due')).toMatchObject([
    {
      title: '6 picks to make in Sunday Sats',
      message: expect.stringMatching(/Still to pick: Longshots, Chalk\.$/),
    },
  ]);
});

describe('copying picks', () => {
  const copy = (player, path, from, to) =>
    player.send('POST', `${path}/sheet/copy?entryId=${to}`, { from });

  it("takes only what is open, guesses included, and never from someone else's entry", async () => {
    const form = {
      entriesPerUser: 2,
      weeklyTiebreaker: true,
      entryDeadline: site.clock.in(2 * DAY),
    };
    const { path, players, save, reach } = await openWeekly(site, form);
    const [owner, rival] = players;
    await save(owner, [...picksOf(1, 'HA'), ...picksOf(2, 'A-')], { weekTiebreakers: { 2: 41 } });
    await reach('1a');
    const [first, second] = await enterAgain(owner, path);

    const { body } = await copy(owner, path, first, second);
    expect(body.picks.map(({ gameId, outcome }) => `${gameId} ${outcome}`)).toEqual([
      '1b away',
      '2a away',
    ]);
    expect(body).toMatchObject({ entryId: second, weekTiebreakers: { 'Week 2': 41 }, locked: [] });
    const [{ entryId: theirs }] = await mineIn(rival, path);
    expect((await copy(rival, path, first, theirs)).status).toBe(403);
    expect((await copy(rival, path, theirs, second)).status).toBe(409);
  });

  it('leaves out a Survivor team that the entry has used, and says why', async () => {
    const { path, players, pick, reach } = await openSurvivor(site, { entriesPerUser: 2 });
    const [owner] = players;
    const [first, second] = await enterAgain(owner, path);
    await owner.post(`${path}/picks?entryId=${second}`, { week: 1, pick: 'PHI' });
    await pick(owner, 2, 'PHI');
    await pick(owner, 3, 'GB');
    await reach(1, 'thursday');

    const { body } = await copy(owner, path, first, second);
    expect(body.picks.map(({ week }) => week)).toEqual(['Week 1', 'Week 3']);
    expect(body.skipped).toEqual(['You have already used Philadelphia Eagles, in Week 1']);
  });
});

describe('in Survivor', () => {
  it('sells each entry its own rebuy, by invoice or from the balance', async () => {
    const { pool, path, players, play } = await openSurvivor(site, {
      entrants: 3,
      rebuyEnabled: true,
      entriesPerUser: 3,
    });
    const [owner] = players;
    await enterAgain(owner, path);
    const [first, second, third] = await enterAgain(owner, path);
    await play(1, ['DAL', 'PHI', 'PHI']);

    await owner.pay(await invoiceFor(owner, pool, { type: 'rebuy', entryId: second }));
    await owner.post(`${path}/rebuy?entryId=${third}`);
    expect((await mineIn(owner, path)).map(({ eliminated }) => eliminated)).toEqual([
      true,
      false,
      false,
    ]);
    expect((await owner.get(`${path}/rebuy-status/${owner.id}?entryId=${first}`)).canRebuy).toBe(
      true,
    );
    expect((await players[1].send('POST', `${path}/rebuy?entryId=${first}`)).status).toBe(403);
  });

  it('lets a person agree to a split once, for all their entries', async () => {
    const { path, players, play, gains } = await openSurvivor(site, { entriesPerUser: 2 });
    const { entry } = await players[0].post(`${path}/entries`);
    await players[0].post(`${path}/picks?entryId=${entry.id}`, { week: 1, pick: 'GB' });
    await play(1, ['PHI', 'PHI']);
    for (const player of players) await player.put(`${path}/split`, { agree: true });
    expect(await gains()).toEqual([-1000 + 2000, 1000]);
  });
});
