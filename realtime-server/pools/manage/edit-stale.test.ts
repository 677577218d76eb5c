import { describe, expect, it } from 'vitest';
import { DAY } from '#domain/time/display.ts';
import { PLAYOFF_TEAMS } from '#testing/fields.ts';
import { at, poolToEdit } from '#testing/game-editing.ts';
import { game, openPool, poolForm } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile({ settings: { POOL_CREATION_FEE_SATS: '0' } });
const jets = (more) => game('g9', 'NYJ', 'NE', site.clock.in(8 * DAY), { week: 2, ...more });
const inDays = (days) => at(site.clock.in(days * DAY));
const idsOf = (games) => games.map(({ gameId }) => gameId).toSorted();

describe('an edit that says what its editor saw', () => {
  it('leaves a pool private that was made so in another tab, even if it sends the whole form', async () => {
    const { creator, path } = await poolToEdit(site);
    const base = { name: 'Sunday Sats', visibility: 'public', lastWeek: 1, maxParticipants: 16 };
    await creator.put(path, { visibility: 'private' });
    const { pool } = await creator.put(path, { ...base, name: 'Renamed', base });
    expect(pool).toMatchObject({ name: 'Renamed', visibility: 'private' });
  });

  it('saves nothing if both changed one term, unless they agree', async () => {
    const { creator, path, current } = await poolToEdit(site, { entrants: 0, lastWeek: 3 });
    await creator.put(path, { name: 'Theirs', lastWeek: 4, confidence: true });
    const base = { name: 'Sunday Sats', lastWeek: 3, entryFee: 1000, confidence: false };
    const mine = { name: 'Mine', lastWeek: 5, entryFee: 500, confidence: true, base };

    const { status, body } = await creator.send('PUT', path, mine);
    expect([status, body.code]).toEqual([409, 'edit_conflict']);
    expect(body.fields).toEqual({
      name: 'Someone else has changed the name to "Theirs"',
      lastWeek: 'Someone else has changed the last week to 4',
    });
    expect(await current()).toMatchObject({ name: 'Theirs', entryFee: 1000 });
    const agreed = await creator.put(path, { ...mine, name: 'Theirs', lastWeek: 4 });
    expect(agreed.pool.entryFee).toBe(500);
  });

  it('takes a blank last week to be the one that follows the games', async () => {
    const { creator, path, add } = await poolToEdit(site, { entrants: 0 });
    await add(jets(), site.admin);
    const { pool } = await creator.put(path, { lastWeek: 5, base: { lastWeek: null } });
    expect(pool.lastWeek).toBe(5);
  });

  it.each([
    ['only what it touched', ([g1, g2]) => ({ games: [{ ...g1, ...inDays(2) }], seen: [g1, g2] })],
    [
      'its whole list',
      ([g1, g2, g3]) => ({ games: [{ ...g1, ...inDays(2) }, g3], seen: [g1, g2, g3] }),
    ],
  ])('keeps a week that was added and picked meanwhile, when it sends %s', async (_what, edit) => {
    const opened = await poolToEdit(site, { lastWeek: 2 });
    const { games, seen } = edit(await opened.stored());
    await opened.add(jets(), site.admin);
    await opened.change('g3', inDays(3), site.admin);
    await opened.pick({ g9: 'home' });

    await opened.creator.put(opened.path, { games, base: { games: seen } });

    expect(await opened.stored()).toMatchObject([
      { gameId: 'g1', ...inDays(2) },
      { gameId: 'g3', ...inDays(3) },
      { gameId: 'g9' },
    ]);
    expect(await opened.picks()).toEqual(['NE']);
  });

  it('saves a field of a game that its base left out', async () => {
    const opened = await poolToEdit(site, { againstSpread: true });
    const [g1] = opened.games;
    await opened.creator.put(opened.path, {
      games: [{ ...g1, spread: -3 }],
      base: { games: [g1] },
    });
    expect((await opened.game('g1')).spread).toBe(-3);
  });

  it('neither changes, removes nor brings back a game that someone else has edited', async () => {
    const opened = await poolToEdit(site, { lastWeek: 2 });
    const [g1, g2, g3] = await opened.stored();
    const moved = [g1, g2].map((one) => ({ ...one, ...inDays(4) }));
    await opened.save(() => [...moved, jets()], site.admin);
    const before = await opened.stored();

    const games = [{ ...g1, ...inDays(2) }, { ...g3, ...inDays(2) }, jets(inDays(9))];
    const edit = { games, base: { games: [g1, g2, g3] } };
    const { status, body } = await opened.creator.send('PUT', opened.path, edit);

    expect([status, ...Object.values(body.fields)]).toEqual([
      409,
      expect.stringMatching(
        /changed Dallas Cowboys @ Philadelphia Eagles: it is in Week 1, starts/,
      ),
      'Someone else has removed Baltimore Ravens @ Buffalo Bills',
      expect.stringMatching(/changed NYJ @ NE/),
      expect.stringMatching(/changed Kansas City Chiefs/),
    ]);
    expect(await opened.stored()).toEqual(before);
  });

  it('leaves the tiebreaker on the game that someone else gave it to', async () => {
    const opened = await poolToEdit(site, { entrants: 0, tiebreakerQuestion: 'Points?' });
    const g3 = await opened.game('g3');
    await opened.change('g3', { isTiebreaker: false });
    await opened.save((all) => all.map((one) => ({ ...one, isTiebreaker: one.gameId === 'g1' })));
    const edit = { games: [{ ...g3, ...inDays(2) }], base: { games: [g3] } };
    await opened.creator.put(opened.path, edit);
    expect(idsOf((await opened.stored()).filter((one) => one.isTiebreaker))).toEqual(['g1']);
  });
});

describe("a sheet's teams and deadline", () => {
  const field = (last) => [...PLAYOFF_TEAMS.slice(0, 15), last].map((team) => ({ team }));

  async function withField(more) {
    const setup = { teams: field('Utah Jazz'), pickDeadline: site.clock.in(2 * DAY) };
    const opened = await openPool(site, { poolType: 'nba-points', games: [], setup, ...more });
    const socket = await opened.creator.socket();
    const board = async () => (await socket.subscribe(`pool:${opened.pool.id}`)).snapshot.board;
    return { ...opened, board };
  }

  it('are merged apart, and each can clash', async () => {
    const { creator, path, board } = await withField();
    const { teams, pickDeadline } = await board();
    await site.admin.put(path, { setup: { teams: field('Toronto Raptors'), pickDeadline } });
    const later = site.clock.in(3 * DAY);

    await creator.put(path, { setup: { pickDeadline: later }, base: { setup: { pickDeadline } } });
    expect(await board()).toMatchObject({
      teams: expect.arrayContaining(field('Toronto Raptors')),
      pickDeadline: later,
    });

    const setup = { teams: field('Phoenix Suns'), pickDeadline: site.clock.in(4 * DAY) };
    const stale = { setup, base: { setup: { teams, pickDeadline } } };
    const { body } = await creator.send('PUT', path, stale);
    expect(Object.keys(body.fields)).toEqual(['setup.teams', 'setup.pickDeadline']);
  });

  it('ask first if the teams change under picks, and not for a new deadline', async () => {
    const { creator, players, path } = await withField({ entrants: 1 });
    const picks = field('Utah Jazz').map(({ team }, index) => ({ team, value: 16 - index }));
    await players[0].put(`${path}/sheet`, { picks });
    const edit = (setup) => creator.send('PUT', path, { setup, base: {}, keepPicks: true });

    expect((await edit({ pickDeadline: site.clock.in(3 * DAY) })).status).toBe(200);
    expect((await edit({ teams: field('Phoenix Suns') })).body.message).toMatch(/up to 16 picks/);
  });
});

describe('an edit that asks to keep picks', () => {
  const ask = async ({ creator, path, stored }, change) =>
    (await creator.send('PUT', path, { games: change(await stored()), keepPicks: true })).body;

  it('is told how many it would clear, and changes nothing', async () => {
    const opened = await poolToEdit(site, { entrants: 2, lastWeek: 2 });
    await opened.pick({ g1: 'home', g2: 'home', g3: 'home' });
    const picks = [{ gameId: 'g1', pick: 'away' }];
    await opened.players[1].put(`${opened.path}/sheet`, { picks });

    expect(await ask(opened, ([, g2, g3]) => [{ ...g2, awayTeam: 'NYG' }, g3])).toMatchObject({
      code: 'picks_at_stake',
      message: 'This clears 3 picks.',
    });
    expect([await opened.picks(), await opened.log()]).toMatchObject([{ length: 3 }, []]);
    const moved = await ask(opened, ([g1, ...rest]) => [{ ...g1, week: 2 }, ...rest, jets()]);
    expect(moved.success).toBe(true);
  });

  it('gets the same answer in Survivor whichever game was picked', async () => {
    const opened = await poolToEdit(site, { poolType: 'survivor' });
    await opened.add(jets());
    await opened.player.post(`${opened.path}/picks`, { week: 1, pick: 'PHI' });
    const without = (id) => ask(opened, (all) => all.filter(({ gameId }) => gameId !== id));

    expect((await without('g1')).message).toMatch(/^This may clear up to 1 pick\./);
    expect(await without('g2')).toEqual(await without('g1'));
    const { exact, slots } = await opened.creator.get(`${opened.path}/pick-counts`);
    expect([exact, ...slots.map(({ picks }) => picks)]).toEqual([false, 1, 1, 1, 0]);
    expect((await without('g9')).success).toBe(true);
  });

  it('is warned that the first games of a Survivor pool may clear what was picked without them', async () => {
    const opened = await poolToEdit(site, { poolType: 'survivor', games: [] });
    await opened.player.post(`${opened.path}/picks`, { week: 1, pick: 'PHI' });
    expect((await ask(opened, () => [jets()])).code).toBe('picks_at_stake');
  });
});

describe('one game at one kickoff', () => {
  const again = (first) => ({ ...first, gameId: 'again', week: 2, homeTeam: 'PHI' });
  const refusal = 'Dallas Cowboys @ Philadelphia Eagles is already in Week 1 at that kickoff';

  it('cannot be in two weeks of a new pool', async () => {
    const form = poolForm(site.clock);
    const games = [...form.games, again(form.games[0])];
    const { body } = await (await site.register()).send('POST', '/api/pools', { ...form, games });
    expect(body.fields).toEqual({ 'games.3.gameTime': refusal });
  });

  it('cannot be added to a second week, but the teams can meet again', async () => {
    const { add, games } = await poolToEdit(site, { lastWeek: 2 });
    expect((await add(again(games[0]))).body.message).toBe(refusal);
    expect((await add({ ...again(games[0]), ...inDays(8) })).status).toBe(200);
  });
});
