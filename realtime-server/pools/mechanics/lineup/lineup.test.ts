import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '#domain/time/display.ts';
import { PLAYERS } from '#testing/fields.ts';
import { openAny } from '#testing/mechanics.ts';
import { game, upcomingGames } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();
const { hurts, barkley, lamb, aubrey, mahomes, kelce, allen, henry, rodgers } = PLAYERS;

/** In week 1, DAL at PHI, KC at LAC and BAL at BUF an hour apart. In week 2, PHI at KC. */
const open = (more) =>
  openAny(site, {
    poolType: 'nfl-fantasy',
    games: [
      ...upcomingGames(site.clock),
      game('w2', 'PHI', 'KC', site.clock.in(8 * DAY), { week: 2 }),
    ],
    ...more,
  });

const lineup = (byPlace, week = 1) =>
  Object.entries(byPlace).map(([place, playerId]) => ({ week, place, playerId }));
const placesIn = (picks) =>
  Object.fromEntries(picks.map(({ place, playerId }) => [place, playerId]));

describe('a lineup', () => {
  it.each([
    [lineup({ FLEX: barkley }), 'Saquon Barkley cannot be both RB1 and FLEX'],
    [lineup({ RB1: barkley }, 2), 'can be used once, and is in both Week 1 and Week 2'],
    [lineup({ FLEX: hurts }), 'Jalen Hurts is a QB, and cannot play FLEX'],
    [lineup({ QB: rodgers }), 'Aaron Rodgers has no game in Week 1'],
    [lineup({ QB: 'nobody' }), 'There is no player'],
    [lineup({ QB: hurts }, 3), 'no games in Week 3'],
    [[...lineup({ QB: hurts }), ...lineup({ QB: allen })], 'picked twice'],
  ])('refuses %j, and the saved one stays', async (picks, reason) => {
    const {
      players: [player],
      save,
      trySave,
      picksOf,
    } = await open({ entrants: 1 });
    await save(player, lineup({ RB1: barkley }));
    const { status, body } = await trySave(player, [...lineup({ K: aubrey }), ...picks]);
    expect([status, body.message]).toEqual([400, expect.stringContaining(reason)]);
    expect(placesIn(await picksOf(player))).toEqual({ RB1: barkley });
  });

  it('is listed among the picked players only as its games lock', async () => {
    const { path, players, save, picksOf } = await open();
    await save(players[0], lineup({ QB: hurts, TE: kelce }));
    await save(players[1], lineup({ QB: hurts, K: aubrey }));
    const picked = async () => (await site.admin.get(`${path}/picked-players?week=1`)).picked;
    expect(await picked()).toEqual({});
    await site.goTo(site.clock.in(DAY));
    const [{ slot }] = await picksOf(players[1]);
    expect(await picked()).toEqual({ [slot]: [hurts, aubrey] });
  });

  it('locks and is revealed a player at a time', async () => {
    const {
      path,
      players: [player, rival],
      save,
    } = await open();
    await save(player, lineup({ QB: hurts, RB1: barkley, TE: kelce }));
    await save(player, lineup({ RB1: henry, FLEX: barkley }));
    await site.goTo(site.clock.in(DAY));
    const { picks, locked } = await save(player, lineup({ QB: mahomes, WR1: lamb, TE: null }));
    expect(locked.map(({ name }) => name)).toEqual(['Jalen Hurts', 'CeeDee Lamb']);
    expect(placesIn(picks)).toEqual({ QB: hurts, RB1: henry, FLEX: barkley });
    expect(placesIn((await rival.get(`${path}/picks/all`)).picks)).toEqual({
      QB: hurts,
      FLEX: barkley,
    });
  });

  it('may replace a player whose game was called off, but not one whose game was abandoned', async () => {
    const {
      players: [player],
      save,
      trySave,
      results,
      column,
    } = await open();
    await save(player, lineup({ QB: mahomes, RB1: barkley }));
    await site.goTo(site.clock.in(DAY));
    await results({ week: 1, statistics: { [barkley]: { rushingYards: 50 } } });
    expect((await column('score'))[0]).toBe(5);
    await results({ gameResults: { g1: 'void', g2: 'void' } });
    expect((await column('score'))[0]).toBe(0);
    expect((await trySave(player, lineup({ RB1: henry }))).status).toBe(409);
    expect((await trySave(player, lineup({ QB: allen }))).status).toBe(200);
  });
});

describe('statistics', () => {
  it('score a reception at what the creator chose', async () => {
    const { players, save, results, column } = await open({ receptionPoints: 1 });
    await save(players[0], lineup({ TE: kelce }));
    const line = { receptions: 7, receivingYards: 93, receivingTouchdowns: 1, fumblesLost: 1 };
    await results({ week: 1, statistics: { [kelce]: line } });
    expect(await column('score')).toEqual([20.3, 0]);
  });

  it("add up across requests, lock their player's game, and end nothing until complete", async () => {
    const { path, players, save, trySave, results, tryResults, column, gains } = await open({
      games: upcomingGames(site.clock, 1),
    });
    await save(players[0], lineup({ K: aubrey }));
    await results({
      week: 1,
      statistics: { [aubrey]: { fieldGoalsUnder40: 1, fieldGoals40To49: 1, extraPoints: 2 } },
    });
    await results({ week: 1, statistics: { [aubrey]: { fieldGoals50Plus: 2, rushingYards: -3 } } });
    expect((await trySave(players[1], lineup({ K: aubrey }))).status).toBe(409);
    expect(
      (await tryResults({ week: 1, statistics: { [aubrey]: { fieldGoals: 1 } } })).status,
    ).toBe(400);
    expect((await results({ gameResults: { g1: 'home' } })).pool.status).toBe('active');
    expect(
      (await site.visitor().get(`${path}/statistics?week=1`)).statistics[aubrey].extraPoints,
    ).toBe(2);
    await results({ complete: { g1: true } });
    expect([await column('score'), await gains()]).toEqual([
      [18.7, 0],
      [2000, 0],
    ]);
  });

  it('are read from a file by name, with what is wrong named by row', async () => {
    const { path } = await open();
    const rows = [
      'Player\tWeek\tPass Yds\tINT',
      'Allen, Josh\t1\t232\t1',
      'Jalen Hurts\t2\t1\t0',
      'Patrick Mahomes II\t1\t2-Apr\t0',
      'A Stranger\t1\t9\t0',
    ];
    const read = await site.admin.post(
      `${path}/results/preview?week=1`,
      Buffer.from(`\ufeff${rows.join('\r\n')}`, 'utf16le'),
    );
    expect(read.results.statistics).toEqual({ [allen]: { passingYards: 232, interceptions: 1 } });
    expect(read.problems.map(({ row }) => row)).toEqual([4, 5]);
  });

  it("are read only for the season of the pool's games, which runs into January", async () => {
    const year = site.clock.now().getUTCFullYear();
    const { path } = await open({
      games: [game('g1', 'BAL', 'BUF', `${year + 1}-01-03T18:00:00Z`)],
    });
    const file = `name,season,passing_yards\nJosh Allen,${year},232\nJosh Allen,${year - 1},99`;
    expect(await site.admin.post(`${path}/results/preview?week=1`, file)).toMatchObject({
      results: { statistics: { [allen]: { passingYards: 232 } } },
      problems: [{ row: 3, message: expect.stringContaining(`the ${year - 1} season`) }],
    });
  });
});

describe('a change of plan', () => {
  it('clears the picks on a game that moves to another week', async () => {
    const {
      games,
      players: [player],
      save,
      tryEdit,
      picksOf,
    } = await open();
    await save(player, lineup({ QB: allen, TE: kelce }));
    await tryEdit({ games: games.map((one) => (one.gameId === 'g3' ? { ...one, week: 2 } : one)) });
    expect(placesIn(await picksOf(player))).toEqual({ TE: kelce });
  });

  it('gives no second game to a player who has had one, with statistics or without', async () => {
    const { players, save, trySave, results, column } = await open();
    const trade = (teams) =>
      site.admin.post(
        '/api/admin/nfl-players',
        [
          'name,pos,team',
          ...['CeeDee Lamb,WR', 'Jalen Hurts,QB', 'Aaron Rodgers,QB'].map(
            (who, at) => `${who},${teams[at]}`,
          ),
        ].join('\n'),
      );
    const yards = (passingYards) => ({
      week: 1,
      statistics: Object.fromEntries([lamb, rodgers].map((id) => [id, { passingYards }])),
    });
    await save(players[0], lineup({ QB: hurts }));
    await site.goTo(site.clock.in(DAY));
    // Rodgers's game is not in the pool.
    await results(yards(50));
    await trade(['BUF', 'BUF', 'BUF']);
    for (const late of [{ WR1: lamb }, { QB: hurts }, { QB: rodgers }])
      expect((await trySave(players[1], lineup(late))).body.message).toMatch(/is locked/);

    await results(yards(75));
    await results({ week: 1, statistics: { [hurts]: { passingYards: 100 } } });
    expect((await trySave(players[1], lineup({ QB: allen }))).status).toBe(200);
    expect(await column('score')).toEqual([4, 0]);
    await trade(['DAL', 'PHI', 'PIT']);
  });

  it("takes an unlocked pick to a traded player's new game, and leaves a locked one", async () => {
    const {
      players: [player],
      save,
      trySave,
      picksOf,
      told,
    } = await open();
    await save(player, lineup({ QB: allen, RB1: barkley, RB2: henry }));
    await site.goTo(site.clock.in(DAY));
    const roster =
      'name,pos,team,status\nJosh Allen,QB,LAC,ACT\nSaquon Barkley,RB,BUF,ACT\nDerrick Henry,RB,BAL,RET\nNew Man,K,KC,ACT';
    const preview = await site.admin.post('/api/admin/nfl-players/preview', roster);
    expect([preview.added.length, preview.changed.length]).toEqual([1, 3]);
    expect(await told(player)).toEqual(['picks_due']);

    await site.admin.post('/api/admin/nfl-players', roster);
    const games = (await picksOf(player)).map(
      ({ place, gameId, team }) => `${place} ${gameId} ${team}`,
    );
    expect(games.toSorted()).toEqual(['QB g2 Los Angeles Chargers', 'RB1 g1 Philadelphia Eagles']);
    expect(await told(player)).toEqual(['games_changed', 'picks_due']);
    await save(player, lineup({ K: preview.added[0].id }));
    await site.goTo(site.clock.in(HOUR));
    expect((await trySave(player, lineup({ QB: null }))).status).toBe(409);
  });
});
