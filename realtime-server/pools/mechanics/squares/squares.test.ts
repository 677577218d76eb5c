import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { MINUTE } from '#domain/time/display.ts';
import { TestClock } from '#testing/clock.ts';
import { openAny } from '#testing/mechanics.ts';
import { poolForm, upcomingGames } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { openSquares } from '#testing/squares.ts';

const site = siteForFile();

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const heldBy = ({ squares }, { id }) =>
  squares.flatMap(({ userId, square }) => (userId === id ? square : []));
const prizes = ({ weeklyPrizes, seasonPrize }) => [
  ...weeklyPrizes.map(({ status, sats }) => `${status} ${sats}`),
  seasonPrize,
];

describe('buying', () => {
  it('sells several chosen squares on one invoice, and shows them to everyone at once', async () => {
    const { pool, board } = await openSquares(site, [[]]);
    const [buyer, watcher] = [await site.register(), await site.visitor().socket()];
    await watcher.subscribe(`pool:${pool.id}`);
    const invoice = await buyer.post('/api/payments/lightning', {
      poolId: pool.id,
      squares: [5, 37, 90],
    });
    expect(invoice.amount).toBe(3000);
    await buyer.pay(invoice);
    expect(heldBy(await board(), buyer)).toEqual([5, 37, 90]);
    await watcher.receives('board:updated', (data) => data.board.squares.length === 3);
    watcher.socket.close();
  });

  it('gives another square for one that was sold during the payment, and says so', async () => {
    const { pool, path, players, board } = await openSquares(site, [[]]);
    const buyer = await site.register();
    const invoice = await buyer.post('/api/payments/lightning', {
      poolId: pool.id,
      squares: [5, 37],
    });
    expect((await players[0].post(`${path}/entries`, { square: 37 })).entry.square).toBe(37);
    await buyer.pay(invoice);
    const [other] = heldBy(await board(), buyer).filter((square) => square !== 5);
    expect([heldBy(await board(), buyer).length, other === 37]).toEqual([2, false]);
    expect((await buyer.notifications()).map(({ message }) => message)).toContainEqual(
      expect.stringContaining(
        `Square 37 was taken just before you in Sunday Sats, so you have ${other} instead`,
      ),
    );
  });

  it('lets one person take all 100, and frees a square that is given back', async () => {
    const {
      path,
      players: [player],
      board,
      current,
    } = await openSquares(site, [[]]);
    const { entries } = await player.post(`${path}/entries`, { quantity: 100 });
    expect(new Set(entries.map(({ square }) => square)).size).toBe(100);
    expect((await current()).status).toBe('full');
    await player.post(`${path}/leave?entryId=${entries[0].id}`);
    expect(heldBy(await board(), player)).not.toContain(entries[0].square);
  });

  it.each([
    [{ square: 100 }],
    [{ squares: [4, 4] }],
    [{ squares: [] }],
    [{ squares: [1, 2], quantity: 1 }],
  ])('refuses the order %j', async (order) => {
    const { path, players, current } = await openSquares(site, [[]]);
    expect((await players[0].send('POST', `${path}/entries`, order)).status).toBe(400);
    expect((await current()).currentParticipants).toBe(0);
  });

  it('is refused for a square in a pool of another type', async () => {
    const { path, players } = await openAny(site, { entriesPerUser: 2 });
    expect((await players[0].send('POST', `${path}/entries`, { square: 1 })).status).toBe(400);
  });
});

describe('the draw', () => {
  it('follows from the committed secret and the holders, as the rules page says', async () => {
    const { players, board, kickOff, told } = await openSquares(site);
    const before = await board();
    expect(Object.keys(before)).not.toContain('secret');
    await kickOff();
    const { secret, commitment, homeDigits, awayDigits } = await board();
    expect([commitment, sha256(secret)]).toEqual([before.commitment, before.commitment]);

    const grid = Object.assign(Array(100).fill(''), {
      0: players[0].id,
      37: players[1].id,
      99: players[2].id,
    });
    const hash = (side, digit) => sha256(`${secret}\n${grid.join(',')}\n${side}\n${digit}`);
    const drawn = (side) =>
      [...Array(10).keys()].toSorted((a, b) => (hash(side, a) < hash(side, b) ? -1 : 1));
    expect([homeDigits, awayDigits]).toEqual([drawn('home'), drawn('away')]);
    expect(await told(players[1])).toContain('squares');
  });

  it('comes early with an entry deadline, after which sales and the game are fixed', async () => {
    const { path, players, games, board, tryEdit } = await openSquares(site);
    expect((await tryEdit({ entryDeadline: site.clock.in(0) })).status).toBe(200);
    expect((await board()).homeDigits).toHaveLength(10);
    await tryEdit({ entryDeadline: null });
    const swapped = { ...games[0], homeTeam: games[0].awayTeam, awayTeam: games[0].homeTeam };
    const attempts = [
      players[0].send('POST', `${path}/entries`),
      players[0].send('POST', `${path}/leave`),
      tryEdit({ games: [swapped] }),
    ];
    expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual([409, 409, 409]);
  });

  it("comes with an administrator's first score, but not with a creator's or a preview", async () => {
    const { path, creator, players, board, results } = await openSquares(site, undefined, {
      resultsBy: 'creator',
    });
    const body = { periodScores: { q1: { homeScore: 7, awayScore: 0 } } };
    expect((await creator.send('POST', `${path}/results`, body)).body.code).toBe('not_locked');
    await site.admin.post(`${path}/results/effect`, body);
    expect((await board()).secret).toBeUndefined();
    await results(body);
    expect((await board()).secret).toMatch(/^[0-9a-f]{64}$/);
    expect((await players[0].send('POST', `${path}/entries`)).body.code).toBe('deadline_passed');
  });
});

describe('the prizes', () => {
  it('pay each period as it is settled, with the odd sats on the last', async () => {
    const { kickOff, score, gains } = await openSquares(site, undefined, { entryFee: 101 });
    await kickOff();
    await score({ q1: 0 });
    expect(await gains()).toEqual([60, 0, 0]);
    await score({ half: 37, q3: 37 });
    expect(await gains()).toEqual([60, 120, 0]);
    expect((await score({ final: 99 })).status).toBe('completed');
    expect(await gains()).toEqual([60, 120, 123]);
  });

  it("move an unsold square's share on, and share the last among the sold squares", async () => {
    const { kickOff, score, gains } = await openSquares(site, [[0, 1], [37], [99]]);
    await kickOff();
    expect(prizes(await score({ q1: 50 }))).toEqual(['unwon 0', 'open 1600', 'open 800', 1600]);
    await score({ half: 37, q3: 51, final: 52 });
    expect(await gains()).toEqual([1200, 1600 + 600, 600]);
  });

  it('wait for an earlier period, whose share they may inherit', async () => {
    const { path, kickOff, score, gains } = await openSquares(site);
    await kickOff();
    const { waitingFor } = await score({ half: 37, final: 99 });
    expect([waitingFor[0].week, await gains()]).toEqual(['1st Quarter', [0, 0, 0]]);
    const settled = await site.admin.send(
      'POST',
      `${path.replace('/api', '/api/admin')}/settle`,
      {},
    );
    expect(settled.body.message).toMatch(/score for 1st Quarter/);
    await score({ q1: 50, q3: 0 });
    expect(await gains()).toEqual([600, 1200, 1200]);
  });

  it('stay paid after a correction, and are never paid twice over', async () => {
    const { kickOff, score, gains, board } = await openSquares(site);
    await kickOff();
    await score({ q1: 50, half: 37 });
    await score({ q1: 0, half: 99 });
    expect([await gains(), (await board()).paid]).toEqual([[0, 1200, 0], { 'Half Time': 37 }]);
    await score({ q3: 0, final: 99 });
    expect(await gains()).toEqual([600, 1200, 1200]);
  });

  it('each have a review window, which a change to an earlier period starts again', async () => {
    const { kickOff, score, gains } = await openSquares(site, undefined, { reviewMinutes: 30 });
    await kickOff();
    await score({ q1: 0, half: 37 });
    await site.goTo(site.clock.in(20 * MINUTE));
    await score({ q1: 50 });
    await site.goTo(site.clock.in(20 * MINUTE));
    expect(await gains()).toEqual([0, 0, 0]);
    await site.goTo(site.clock.in(10 * MINUTE));
    expect(await gains()).toEqual([0, 1200, 0]);
  });

  it('follow a chosen split, and skip a period that has no share', async () => {
    const { kickOff, score, gains } = await openSquares(site, undefined, {
      periodPercents: [10, 0, 30, 60],
    });
    await kickOff();
    await score({ q1: 50, half: 0, q3: 37, final: 99 });
    expect(await gains()).toEqual([0, 1200, 1800]);
  });

  it('go back to the buyers and the sponsor if the game is void', async () => {
    const sponsored = { sponsoredPool: true, sponsoredPrizeAmount: 2000 };
    const { creator, kickOff, score, results, gains } = await openSquares(
      site,
      undefined,
      sponsored,
    );
    const before = await creator.balance();
    await kickOff();
    await score({ q1: 0 });
    expect((await results({ gameResults: { g1: 'void' } })).pool.status).toBe('cancelled');
    expect([await gains(), (await creator.balance()) - before]).toEqual([[1800, 800, 800], 1600]);
  });
});

it.each([
  [
    { periodScores: { q1: { homeScore: 7, awayScore: 3 }, half: { homeScore: 3, awayScore: 7 } } },
    /below that for 1st Quarter/,
  ],
  [{ periodScores: { q2: { homeScore: 7, awayScore: 3 } } }, /periods are q1, half, q3 and final/],
  [{ gameResults: { g1: 'home' } }, /need the final score/],
])('refuses the result %j, and draws nothing', async (body, message) => {
  const { tryResults, board } = await openSquares(site);
  expect((await tryResults(body)).body.message).toMatch(message);
  expect((await board()).secret).toBeUndefined();
});

it.each([
  [{ games: [] }, 'games'],
  [{ games: upcomingGames(new TestClock('2050-01-01'), 2) }, 'games'],
  [{ periodPercents: [25, 25, 25, 20] }, 'periodPercents.3'],
  [{ weeklyPrizePercent: 10 }, 'weeklyPrizePercent'],
  [{ poolType: 'nfl-pickem', periodPercents: [25, 25, 25, 25] }, 'periodPercents'],
  [{ poolType: 'nfl-pickem', entriesPerUser: 26 }, 'entriesPerUser'],
])('refuses to create a pool with %j', async (terms, field) => {
  const form = poolForm(site.clock, {
    poolType: 'squares',
    games: upcomingGames(site.clock, 1),
    ...terms,
  });
  expect(Object.keys((await site.admin.send('POST', '/api/pools', form)).body.fields)).toEqual([
    field,
  ]);
});

it("shows an unsold period's prize in the next one while both are still in review", async () => {
  const { kickOff, score, gains } = await openSquares(site, [[0], [37], [99]], {
    reviewMinutes: 10,
  });
  await kickOff();
  const inReview = await score({ q1: 0, half: 50, q3: 37 });
  expect(prizes(inReview)).toEqual(['review 600', 'review 0', 'review 1200', 1200]);
  const corrected = await score({ half: 99 });
  expect(prizes(corrected)).toEqual(['review 600', 'review 600', 'review 600', 1200]);
  await score({ half: 50 });
  await site.goTo(site.clock.in(10 * MINUTE));
  expect(await gains()).toEqual([600, 1200, 0]);
});
