import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '#domain/time/display.ts';
import { sql } from '#server/platform/database/sql.ts';
import { asResults, ncaaField, sheetForm, wholeBracket } from '#testing/fields.ts';
import { openAny } from '#testing/mechanics.ts';
import { poolForm } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

const open = (teams = ncaaField(), more) =>
  openAny(site, sheetForm(site.clock, 'march-madness', teams, more));
const CHALK = wholeBracket(ncaaField());
const teamsIn = (picks) => Object.fromEntries(picks.map(({ key, team }) => [key, team]));
const withPlayIn = () => [...ncaaField(), { region: 'East', seed: 16, team: 'Play-In' }];

describe('picking', () => {
  it('clears the later picks of a champion who is then picked to lose in round one', async () => {
    const {
      players: [player],
      save,
    } = await open();
    await save(player, CHALK);
    const { picks } = await save(player, [{ gameId: 'R1G1', team: 'East 16' }]);
    expect(picks.filter(({ team }) => team === 'East 1')).toEqual([]);
    expect(picks).toHaveLength(63 - 5);
  });

  it.each([
    [
      [
        { gameId: 'R1G1', team: 'East 16' },
        { gameId: 'R6G1', team: 'East 1' },
      ],
      'without winning the round before',
    ],
    [[{ gameId: 'R1G1', team: 'West 1' }], 'West 1 cannot play in Round of 64, East, game 1'],
    [[{ gameId: 'R1G1', team: 'Nobody' }], 'not in the field'],
    [[{ gameId: '__proto__', team: 'East 1' }], 'no game'],
    [[{ gameId: 'R1G1' }], 'needs a team'],
    [[{ gameId: 'R1G1', team: 'East 1', games: 5 }], 'one game'],
    [
      [
        { gameId: 'R1G1', team: 'East 1' },
        { gameId: 'r1g1', team: 'East 16' },
      ],
      'twice',
    ],
  ])('refuses %j, and keeps the saved bracket', async (picks, reason) => {
    const {
      players: [player],
      save,
      trySave,
      picksOf,
    } = await open(ncaaField(), { entrants: 1 });
    await save(player, CHALK);
    expect(await trySave(player, picks)).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining(reason) },
    });
    expect((await picksOf(player)).map(({ team }) => team)).toEqual(CHALK.map(({ team }) => team));
  });

  it('keeps 60 of 63, shows the creator that count and no picks, and scores what it has', async () => {
    const { path, creator, players, save, results, column } = await open();
    await save(players[0], CHALK.slice(0, 60));
    expect((await creator.get(`${path}/progress`)).progress).toMatchObject([
      { made: 0, wanted: 63 },
      { made: 60, wanted: 63 },
    ]);
    expect((await creator.get(`${path}/picks/all`)).picks).toEqual([]);
    await results(asResults(CHALK));
    expect(await column('prize')).toEqual([2000, 0]);
    expect(await column('score')).toEqual([128, 0]);
  });

  it('lets either team stand for a play-in pair, and passes the picks to its winner', async () => {
    const {
      players: [player],
      save,
      tryEdit,
      picksOf,
    } = await open(withPlayIn());
    const { picks } = await save(player, [
      { gameId: 'R1G1', team: 'play-in' },
      { gameId: 'R2G1', team: 'East 16' },
    ]);
    expect(teamsIn(picks)).toEqual({ R1G1: 'East 16 / Play-In', R2G1: 'East 16 / Play-In' });

    const teams = withPlayIn().filter(({ team }) => team !== 'East 16');
    await tryEdit({ setup: { teams, pickDeadline: site.clock.in(2 * DAY) } });
    expect(teamsIn(await picksOf(player))).toEqual({ R1G1: 'Play-In', R2G1: 'Play-In' });
  });
});

describe('results', () => {
  it('lock every bracket, and take dead picks off what is still possible', async () => {
    const { players, save, trySave, results, column, picksOf } = await open();
    await save(players[0], CHALK);
    await results(
      asResults([
        { gameId: 'R1G1', team: 'East 16' },
        { gameId: 'R1G2', team: 'East 8' },
      ]),
    );
    expect((await trySave(players[1], CHALK)).body.message).toBe(
      'Nothing was saved: The bracket is locked',
    );
    expect([await column('score'), await column('maxScore')]).toEqual([
      [1, 0],
      [192 - 63, null],
    ]);
    const verdicts = (await picksOf(players[0])).filter(({ key }) =>
      ['R1G2', 'R1G3', 'R6G1'].includes(key),
    );
    expect(verdicts.map(({ isCorrect }) => isCorrect)).toEqual([true, null, false]);
  });

  it('move the most that is possible with an upset bonus, and move it back when taken back', async () => {
    const { players, save, results, column } = await open(ncaaField(), {
      entrants: 3,
      upsetBonus: true,
    });
    await save(players[0], [
      { gameId: 'R1G2', team: 'East 8' },
      { gameId: 'R2G1', team: 'East 8' },
    ]);
    await save(players[1], [{ gameId: 'R1G1', team: 'East 16' }]);
    const winnerOfOpener = (team) => results({ bracketResults: { R1G1: { team } } });

    await winnerOfOpener('East 1');
    expect(await column('maxScore')).toEqual([1 + 2 + 7, 0, null]);
    await winnerOfOpener('East 16');
    expect(await column('maxScore')).toEqual([1 + 2, 1 + 15, null]);
    await winnerOfOpener(null);
    expect(await column('maxScore')).toEqual([1 + 2 + 7, 1 + 15, null]);
  });

  it('leave nothing more possible after the final, and its upset bonus again when it is taken back', async () => {
    const { players, save, results, column } = await open(ncaaField(), {
      upsetBonus: true,
      reviewMinutes: 10,
    });
    const upsets = wholeBracket(ncaaField(), 'bottom');
    await save(players[0], upsets);
    await results(asResults(upsets.slice(0, -1)));
    const [most] = await column('maxScore');
    expect(most).toBeGreaterThan((await column('score'))[0]);

    await results(asResults(upsets));
    expect([(await column('score'))[0], (await column('maxScore'))[0]]).toEqual([most, most]);
    await results({ bracketResults: { R6G1: null } });
    expect(await column('maxScore')).toEqual([most, null]);
  });

  it('give the same most from the sheets themselves, as they must after a restore', async () => {
    const { pool, players, save, results, column } = await open(ncaaField(), { upsetBonus: true });
    await save(players[0], [{ gameId: 'R1G1', team: 'East 16' }]);
    await results({ bracketResults: { R1G2: { team: 'East 8' } } });
    const packed = await site.parts.db.transaction((tx) =>
      tx.rows(sql`delete from packed_sheets where pool_id = ${pool.id} returning id`),
    );
    await results({ bracketResults: { R1G2: { team: 'East 9' } } });
    expect(packed).toHaveLength(1);
    expect(await column('maxScore')).toEqual([1 + 15, null]);
  });

  it('need the round before, and go when it is corrected or taken back', async () => {
    const { players, save, results, tryResults, column, log } = await open();
    await save(players[0], CHALK);
    const early = await tryResults(asResults([CHALK[0], CHALK[32]]));
    expect(early.body.message).toBe(
      'Round of 32, East, game 1 needs the results of the round before',
    );

    await results(asResults([CHALK[32], CHALK[1], CHALK[0]]));
    expect((await column('score'))[0]).toBe(4);
    await results({ bracketResults: { R1G2: null } });
    expect((await column('score'))[0]).toBe(1);
    expect(await log()).toContain('Round of 32, East, game 1: no result, corrected from East 1');
  });

  it('wait for the total points only when that decides a prize', async () => {
    const { players, save, results, gains } = await open();
    await save(players[0], CHALK, { tiebreakerPick: 150 });
    await save(players[1], CHALK, { tiebreakerPick: 130 });
    expect((await results(asResults(CHALK))).pool.awaitingTiebreaker).toBe(true);
    await results({ tiebreakerAnswer: 128 });
    expect(await gains()).toEqual([0, 2000]);
  });
});

describe('the field', () => {
  const changed = (change) =>
    ncaaField().map((team, at) => (at === 0 ? { ...team, ...change } : team));

  it.each([
    ['East has no 1 seed', () => ({ teams: ncaaField().slice(1) })],
    [
      'needs 4 regions, and has 5: North (1 team); East (15 teams)',
      () => ({ teams: changed({ region: 'North' }) }),
    ],
    ['is in the field twice', () => ({ teams: changed({ team: 'WEST 2' }) })],
    [
      'East has 3 teams seeded 16',
      () => ({ teams: [...withPlayIn(), { region: 'East', seed: 16, team: 'Third' }] }),
    ],
    ['Choose which regions meet', () => ({ paired: false })],
    ['Pick deadline required', () => ({ pickDeadline: '' })],
    ['Nobody could pick', () => ({ pickDeadline: site.clock.in(-MINUTE) })],
  ])('is refused with "%s"', async (reason, change) => {
    const form = poolForm(site.clock, sheetForm(site.clock, 'march-madness', ncaaField()));
    const answer = await site.admin.send('POST', '/api/pools', {
      ...form,
      setup: { ...form.setup, ...change() },
    });
    expect([answer.status, answer.body.message]).toEqual([400, expect.stringContaining(reason)]);
  });

  it('can come after people have joined, with notice, and they are told', async () => {
    const {
      players: [player],
      trySave,
      tryEdit,
      told,
      current,
    } = await open([], { setup: undefined });
    const give = (ahead) =>
      tryEdit({ setup: { teams: ncaaField(), pickDeadline: site.clock.in(ahead) } });
    expect((await trySave(player, CHALK)).body.code).toBe('no_teams');
    expect((await give(10 * MINUTE)).body.message).toMatch(/too little notice/);
    await give(2 * HOUR);
    await site.sweep();
    expect(await told(player)).toContain('games_changed');
    expect((await current()).joinClosesAt).toBe(site.clock.in(2 * HOUR));
    expect((await trySave(player, CHALK)).status).toBe(200);
  });

  const reseeded = (a, b) =>
    ncaaField().map((team) => ({ ...team, team: { [a]: b, [b]: a }[team.team] ?? team.team }));

  it.each([
    // The two finalists now meet a round early, where the champion wins.
    [
      'regions are paired anew',
      [0, 2, 1, 3].flatMap((at) => ncaaField().slice(at * 16, at * 16 + 16)),
      62,
      { R4G2: 'South 1', R4G3: 'Midwest 1', R5G1: 'East 1', R6G1: 'East 1' },
    ],
    ['two teams change regions', reseeded('East 8', 'West 8'), 63, { R1G2: 'West 8' }],
    // East 8 and East 4 were each picked to win once, so neither is given their game.
    ['two picks collide', reseeded('East 9', 'East 4'), 61, { R1G3: 'East 5', R2G1: 'East 1' }],
  ])('moves picks with their teams when %s', async (_change, teams, left, some) => {
    const { players, save, tryEdit, picksOf } = await open(ncaaField(), { entrants: 1 });
    await save(players[0], CHALK);
    await tryEdit({ setup: { teams, pickDeadline: site.clock.in(2 * DAY) } });
    const picks = await picksOf(players[0]);
    expect(picks).toHaveLength(left);
    expect(teamsIn(picks)).toMatchObject(some);
  });

  it('keeps the picks on a respelt team, and cannot change after the lock', async () => {
    const {
      players: [player],
      save,
      tryEdit,
      picksOf,
      log,
    } = await open();
    const pickDeadline = site.clock.in(2 * DAY);
    await save(player, CHALK);
    expect((await tryEdit({ setup: { teams: [] } })).status).toBe(409);
    await tryEdit({ setup: { teams: changed({ team: 'Stand-In' }), pickDeadline } });
    expect(teamsIn(await picksOf(player))).toMatchObject({ R1G1: 'Stand-In', R6G1: 'Stand-In' });
    expect((await log())[0]).toContain('out: East 1, East 1, in: Stand-In, East 1');

    await site.goTo(pickDeadline);
    for (const editor of [undefined, site.admin])
      expect((await tryEdit({ setup: { teams: ncaaField(), pickDeadline } }, editor)).status).toBe(
        409,
      );
    await tryEdit(
      { setup: { teams: changed({ team: 'Stand-In' }), pickDeadline: site.clock.in(DAY) } },
      site.admin,
    );
    await expect(save(player, [{ gameId: 'R1G1', team: 'East 16' }])).rejects.toThrow('locked');
  });
});
