import { describe, expect, it } from 'vitest';
import { DAY } from '#domain/time/display.ts';
import { at, poolToEdit } from '#testing/game-editing.ts';
import { game, upcomingGames } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile({ settings: { POOL_CREATION_FEE_SATS: '0' } });
const jets = (more) => game('g9', 'NYJ', 'NE', site.clock.in(3 * DAY), more);
const ALL_HOME = { g1: 'home', g2: 'home', g3: 'home' };
const [BILLS, CHARGERS, EAGLES] = ['Buffalo Bills', 'Los Angeles Chargers', 'Philadelphia Eagles'];

async function listen({ pool, player }) {
  const page = await player.socket();
  for (const stream of [`pool:${pool.id}`, `members:${pool.id}`, `user:${player.id}`]) {
    await page.subscribe(stream);
  }
  return page;
}

describe('telling entrants', () => {
  it('says who moved a kickoff, when, from what and to what', async () => {
    const games = [game('g1', 'Jets', 'Patriots', '2026-10-25T13:00')];
    const opened = await poolToEdit(site, { games });
    const page = await listen(opened);
    await opened.change('g1', at('2026-11-01T16:25'));

    const moved = 'kickoff moved from Sun, Oct 25, 1:00 PM ET to Sun, Nov 1, 4:25 PM ET';
    const message = expect.stringContaining(`Jets @ Patriots: ${moved}`);
    const { log } = await opened.player.get(`${opened.path}/log`);
    const { username } = opened.creator;
    expect(log).toMatchObject([{ actor: username, createdAt: site.clock.in(0), message }]);
    expect((await page.receives('log:appended')).data.lines).toEqual(log);

    const bell = await page.receives('notification:created', (n) => n.type === 'games_changed');
    expect(bell.data).toMatchObject({ poolId: opened.pool.id, message });
    expect(bell.data.message).toContain(username);

    const locksAt = '2026-11-01T21:25:00.000Z';
    expect((await page.receives('games:updated')).data.games).toMatchObject([{ locksAt }]);
    expect((await page.receives('pool:updated')).data.joinClosesAt).toBe(locksAt);
  });

  it('logs each change, rings once, and sends every week that changed', async () => {
    const opened = await poolToEdit(site, { lastWeek: 2 });
    const page = await listen(opened);
    await opened.save(([, g2, g3]) => [g2, { ...g3, week: 2 }, jets()], site.admin);

    const lines = (await opened.log()).map(({ actor, message }) => `${actor}: ${message}`);
    expect(lines.toSorted()).toEqual([
      expect.stringMatching(/^admin: Added NYJ @ NE to Week 1, locking /),
      'admin: Baltimore Ravens @ Buffalo Bills: moved from Week 1 to Week 2',
      'admin: Removed Dallas Cowboys @ Philadelphia Eagles from Week 1',
    ]);
    await site.sweep();
    const bells = (await opened.player.notifications()).filter((n) => n.type === 'games_changed');
    expect(bells).toMatchObject([{ message: expect.stringContaining('3 changes') }]);
    const sent = async (name) =>
      (await page.receives('games:updated', ({ week }) => week === name)).data.games;
    expect(await sent('Week 1')).toMatchObject([{ gameId: 'g2' }, { gameId: 'g9' }]);
    expect(await sent('Week 2')).toMatchObject([{ gameId: 'g3' }]);
  });

  it('logs nothing before the first entry, when the weeks follow the games', async () => {
    const opened = await poolToEdit(site, { entrants: 0 });
    expect((await opened.add(jets({ week: 2 }))).body.pool.lastWeek).toBe(2);
    expect(await opened.log()).toEqual([]);
  });
});

describe('picks', () => {
  it('stay through new times, a new week, a new order and another spelling', async () => {
    const opened = await poolToEdit(site, { lastWeek: 2 });
    await opened.pick(ALL_HOME);
    const [g1, g2, g3] = opened.games;
    const games = [
      { ...g3, week: 2 },
      { ...g2, ...at(site.clock.in(2 * DAY)) },
      { ...g1, homeTeam: 'PHI' },
    ];
    await opened.creator.put(opened.path, { games });
    await opened.results({ gameResults: ALL_HOME });
    expect((await opened.table())[0].score).toBe(3);
  });

  it.each([
    ['is removed', (opened) => opened.remove('g1')],
    ['gets another team', (opened) => opened.change('g1', { awayTeam: 'New York Giants' })],
    ['changes ends', (opened) => opened.change('g1', { awayTeam: EAGLES, homeTeam: 'DAL' })],
  ])('go from a game that %s, and their owner is sent the new sheet', async (_how, edit) => {
    const opened = await poolToEdit(site);
    const { version } = (await opened.pick(ALL_HOME)).body;
    const page = await listen(opened);
    expect((await edit(opened)).status).toBe(200);

    expect(await opened.picks()).toEqual([BILLS, CHARGERS]);
    const sheet = await opened.player.get(`${opened.path}/sheet`);
    expect(sheet.version).toBeGreaterThan(version);
    expect(sheet).toMatchObject((await page.receives('entry:updated')).data);
  });

  it('stay in Survivor for as long as the team plays that week', async () => {
    const opened = await poolToEdit(site, { poolType: 'survivor' });
    await opened.player.post(`${opened.path}/picks`, { week: 1, pick: 'PHI' });
    await opened.change('g1', { awayTeam: 'New York Giants' });
    expect(await opened.picks()).toEqual([EAGLES]);
    await opened.change('g1', { week: 2 });
    await opened.change('g1', { week: 1 });
    expect(await opened.picks()).toEqual([]);
  });
});

describe('importing', () => {
  it('leaves a season at 272 games, picks intact, when it comes again with changes', async () => {
    const { games } = await site.visitor().get('/api/schedules/nfl?season=2026');
    const opened = await poolToEdit(site, { games });
    await opened.pick({ [games[0].gameId]: 'home', [games[200].gameId]: 'away' });
    const picks = await opened.picks();
    const later = new Date(Date.parse(games[200].gameTime) + DAY).toISOString();
    const again = games.with(200, { ...games[200], ...at(later), homeScore: 20, awayScore: 17 });

    expect((await opened.save((stored) => [...stored, ...again])).status).toBe(200);
    expect(await opened.stored()).toHaveLength(272);
    // It is a real fixture, so its creator cannot take its lock past that kickoff.
    const moved = { gameTime: later, locksAt: games[200].gameTime, homeScore: null };
    expect(await opened.game(games[200].gameId)).toMatchObject(moved);
    expect([picks.length, await opened.picks()]).toEqual([2, picks]);
    expect(await opened.log()).toHaveLength(1);
  });

  it.each(['survivor', 'nba-pickem', 'random-sports-pickem', 'football-madness', 'soccer-pickem'])(
    'adds a game to a %s pool once, however often it is sent',
    async (poolType) => {
      const opened = await poolToEdit(site, { poolType, entrants: 0 });
      await opened.save((stored) => [...stored, jets(), jets()]);
      expect((await opened.add(jets())).status).toBe(200);
      expect((await opened.stored()).map(({ gameId }) => gameId)).toEqual(['g1', 'g2', 'g3', 'g9']);
    },
  );
});

describe('the tiebreaker game', () => {
  const withTiebreaker = (more) => {
    const [first, ...rest] = upcomingGames(site.clock);
    const games = [{ ...first, isTiebreaker: true }, ...rest];
    return poolToEdit(site, { games, tiebreakerQuestion: 'Total points?', ...more });
  };
  const flagOn = (gameId) => (games) =>
    games.map((one) => ({ ...one, isTiebreaker: one.gameId === gameId }));

  it('can be chosen until the first entry', async () => {
    const opened = await withTiebreaker({ entrants: 0 });
    await opened.save(flagOn('g2'));
    expect((await opened.stored()).map((one) => one.isTiebreaker)).toEqual([false, true, false]);
  });

  it.each([
    ['moved to another game', (opened) => opened.save(flagOn('g2'))],
    ['removed', (opened) => opened.remove('g1')],
    ['put outside the weeks', (opened) => opened.change('g1', { week: 5 })],
    ['given other teams', (opened) => opened.change('g1', { awayTeam: 'NYJ', homeTeam: 'NE' })],
  ])('cannot then be %s', async (_how, edit) => {
    const { status, body } = await edit(await withTiebreaker());
    expect([status, body.message]).toEqual([409, expect.stringMatching(/tiebreaker game/)]);
  });

  it('stays put when it moves, a later game is added, or it is imported again', async () => {
    const opened = await withTiebreaker();
    for (const edit of [
      () => opened.change('g1', at(site.clock.in(2 * DAY))),
      () => opened.add(jets()),
      () => opened.save(() => [...upcomingGames(site.clock), jets()]),
      () => opened.add(upcomingGames(site.clock)[0]),
    ]) {
      expect((await edit()).status).toBe(200);
      expect((await opened.game('g1')).isTiebreaker).toBe(true);
    }
  });
});
