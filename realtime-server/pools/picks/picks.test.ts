import { describe, expect, it } from 'vitest';
import { game, openPool, winners } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();
const TIEBREAKER = { tiebreakerQuestion: 'Total points in the last game?' };
const picksIn = ({ picks }) =>
  Object.fromEntries(picks.map(({ gameId, outcome }) => [gameId, outcome]));

describe('saving picks', () => {
  it("takes the specification's batch, with teams and games named either way", async () => {
    const {
      path,
      players: [player],
    } = await openPool(site, { entrants: 1, ...TIEBREAKER });
    const { games } = await player.get(`${path}/games`);
    await player.post(`${path}/picks/pickem`, {
      userId: player.id,
      picks: [
        { gameId: 'g1', pick: 'Dallas Cowboys', tiebreakerPick: null },
        { gameId: games[1].id, pick: 'lac' },
        { gameId: 'g3', pick: 'home', tiebreakerPick: 44 },
      ],
    });
    const sheet = await player.get(`${path}/sheet`);
    expect(picksIn(sheet)).toEqual({ g1: 'away', g2: 'home', g3: 'home' });
    expect(sheet.tiebreakerPick).toBe(44);
  });

  it.each([
    [{ g1: 'away', g9: 'home' }, 'picks.1.gameId'],
    [{ g1: 'away', g2: 'Chicago Bears' }, 'picks.1.pick'],
    [{ g1: 'away', g2: 'draw' }, 'picks.1.pick'],
    [{}, 'picks'],
  ])('refuses %j whole, and keeps what was saved', async (picks, field) => {
    const {
      path,
      players: [player],
    } = await openPool(site, { entrants: 1 });
    await player.put(`${path}/sheet`, winners({ g1: 'home' }));
    const { status, body } = await player.send('PUT', `${path}/sheet`, winners(picks));
    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
    expect(picksIn(await player.get(`${path}/sheet`))).toEqual({ g1: 'home' });
  });

  it('answers with the picks that it named, and reads the sheet back in order of kickoff', async () => {
    const {
      path,
      players: [player],
    } = await openPool(site, { entrants: 1 });
    const tab = await player.socket();
    await tab.subscribe(`user:${player.id}`);
    await player.put(`${path}/sheet`, winners({ g3: 'home', g2: 'home' }));

    const answer = await player.put(`${path}/sheet`, winners({ g2: 'away', g1: 'away' }));

    const named = { partial: true, version: 2, picks: [{ gameId: 'g2' }, { gameId: 'g1' }] };
    expect(answer).toMatchObject(named);
    const event = await tab.receives('entry:updated', ({ version }) => version === 2);
    expect(event.data.picks).toEqual(expect.arrayContaining(answer.picks));
    const sheet = await player.get(`${path}/sheet`);
    expect([sheet.partial, ...Object.entries(picksIn(sheet))]).toEqual([
      false,
      ['g1', 'away'],
      ['g2', 'away'],
      ['g3', 'home'],
    ]);
  });

  it('is for entrants alone', async () => {
    const { path, creator } = await openPool(site);
    expect((await creator.send('PUT', `${path}/sheet`, winners({ g1: 'home' }))).status).toBe(403);
  });
});

describe('locks', () => {
  it('refuses a pick at the very moment of the lock, with no help from the sweep', async () => {
    const {
      path,
      games,
      players: [player],
    } = await openPool(site, { entrants: 1 });
    site.clock.set(Date.parse(games[0].gameTime) - 1);
    await player.put(`${path}/sheet`, winners({ g1: 'home' }));
    site.clock.set(games[0].gameTime);

    const late = await player.send('PUT', `${path}/sheet`, winners({ g1: 'away' }));

    expect([late.status, late.body.code]).toEqual([409, 'picks_locked']);
    expect(picksIn(await player.get(`${path}/sheet`))).toEqual({ g1: 'home' });
  });

  it('saves what is open, names what is locked, and lets a locked pick be repeated', async () => {
    const {
      path,
      games,
      players: [player],
    } = await openPool(site, { entrants: 1 });
    await player.put(`${path}/sheet`, winners({ g1: 'home', g2: 'home' }));
    await site.goTo(games[1].gameTime);

    const sheet = await player.put(
      `${path}/sheet`,
      winners({ g1: 'home', g2: 'away', g3: 'away' }),
    );

    expect(sheet).toMatchObject({ saved: 2, locked: [{ gameId: 'g2', reason: 'locked' }] });
    expect(picksIn(sheet)).toEqual({ g1: 'home', g2: 'home', g3: 'away' });
  });

  it('locks the guess with the tiebreaker game', async () => {
    const {
      path,
      games,
      players: [player],
    } = await openPool(site, { entrants: 1, ...TIEBREAKER });
    await site.goTo(games[1].gameTime);
    await player.put(`${path}/sheet`, { tiebreakerPick: 40 });
    const late = winners({ g1: 'home' }, 40);
    expect((await player.send('PUT', `${path}/sheet`, late)).status).toBe(409);
    await site.goTo(games[2].gameTime);
    expect((await player.send('PUT', `${path}/sheet`, { tiebreakerPick: 41 })).status).toBe(409);
    expect((await player.put(`${path}/sheet`, { tiebreakerPick: 40 })).tiebreakerPick).toBe(40);
  });

  it('locks a game at an early result, and does not reopen it when that is taken back', async () => {
    const {
      path,
      results,
      players: [player],
    } = await openPool(site, { entrants: 1 });
    await results({ gameResults: { g2: 'home' } });
    await results({ gameResults: { g2: 'pending' } });
    const { locked } = await player.put(`${path}/sheet`, winners({ g1: 'home', g2: 'home' }));
    expect(locked).toMatchObject([{ gameId: 'g2' }]);
  });

  it('takes no picks on a postponed game, and reveals none at its old time', async () => {
    const {
      path,
      games,
      results,
      players: [player, rival],
    } = await openPool(site, { entrants: 2 });
    await player.put(`${path}/sheet`, winners({ g1: 'home' }));
    await results({ gameResults: { g1: 'postponed' } });
    const { body } = await rival.send('PUT', `${path}/sheet`, winners({ g1: 'away' }));
    expect(body.message).toMatch(/is postponed/);
    await site.goTo(games[0].gameTime);
    expect((await rival.get(`${path}/picks/all`)).picks).toEqual([]);
  });
});

describe('who sees a pick', () => {
  it('keeps it from a rival by every route and stream until it locks', async () => {
    const {
      pool,
      path,
      games,
      creator,
      players: [player, rival],
    } = await openPool(site, { entrants: 2, ...TIEBREAKER });
    const socket = await rival.socket();
    const streams = ['lobby', `pool:${pool.id}`, `members:${pool.id}`, `user:${rival.id}`];
    const reads = [
      '',
      '/games',
      '/participants',
      '/leaderboard',
      '/log',
      '/sheet',
      '/picks/all',
      '/weekly-picks/1',
    ];
    const everything = async () => [
      await Promise.all(streams.map(socket.subscribe)),
      await Promise.all(reads.map((part) => rival.get(path + part))),
    ];
    await site.sweep();
    const before = await everything();

    await player.put(`${path}/sheet`, winners({ g1: 'away', g3: 'away' }, 777));

    expect(await everything()).toEqual(before);
    expect(socket.events).toEqual([]);
    expect((await rival.send('GET', `${path}/picks/${player.id}`)).status).toBe(403);
    expect((await socket.subscribe(`user:${player.id}`)).code).toBe('forbidden');
    expect((await creator.get(`${path}/picks/all`)).picks).toEqual([]);

    site.clock.set(games[0].gameTime);
    expect((await rival.get(`${path}/picks/all`)).picks).toMatchObject([
      { gameId: 'g1', pick: 'Dallas Cowboys', username: player.username, tiebreakerPick: null },
    ]);
    expect((await socket.receives('picks:revealed')).data.slots).toMatchObject([{ picks: 1 }]);

    await site.goTo(games[2].gameTime);
    expect((await rival.get(`${path}/picks/all`)).picks[0].tiebreakerPick).toBe(777);
  });

  it('shows it to an administrator only while they are not playing', async () => {
    const watched = await openPool(site, { entrants: 1 });
    const { pool, path, current, players } = await openPool(site, { entrants: 1 });
    await watched.players[0].put(`${watched.path}/sheet`, winners({ g1: 'away' }));
    await players[0].put(`${path}/sheet`, winners({ g1: 'away' }));
    expect(await site.admin.get(`${watched.path}/picks/all`)).toMatchObject({
      picks: [{ gameId: 'g1' }],
      hidden: null,
    });

    await site.admin.enter(pool);

    expect(await site.admin.get(`${path}/picks/all`)).toMatchObject({
      picks: [],
      hidden: expect.stringMatching(/You are playing/),
    });
    expect((await current()).adminPlaying).toBe(true);
  });
});

it('follows New York across the end of summer time', async () => {
  const games = [
    game('october', 'NYJ', 'NE', '2026-10-25T13:00'),
    game('november', 'MIA', 'BUF', '2026-11-01T13:00'),
  ];
  const {
    path,
    players: [player],
  } = await openPool(site, { entrants: 1, games });
  await site.goTo('2026-10-25T17:30:00Z');
  expect((await player.send('PUT', `${path}/sheet`, winners({ october: 'home' }))).status).toBe(
    409,
  );
  await site.goTo('2026-11-01T17:30:00Z');
  expect((await player.send('PUT', `${path}/sheet`, winners({ november: 'home' }))).status).toBe(
    200,
  );
});
