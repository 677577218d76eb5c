import { describe, expect, it } from 'vitest';
import { nflSeason } from '#domain/sports/nfl-schedule.ts';
import { DAY, HOUR, MINUTE } from '#domain/time/display.ts';
import { finalScores, openAny } from '#testing/mechanics.ts';
import { game, upcomingGames } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

const ranked = (byGame, pick = 'home') =>
  Object.entries(byGame).map(([gameId, confidence]) => ({ gameId, pick, confidence }));
const numbersIn = (picks) =>
  Object.fromEntries(picks.map(({ gameId, confidence }) => [gameId, confidence]));

describe('confidence points', () => {
  const open = (more) => openAny(site, { confidence: true, ...more });

  it('run from 1 to 14 when four teams have a bye, and the week completes', async () => {
    const games = nflSeason(2025)
      .filter((one) => one.week === 'Week 5')
      .map((one) => ({ ...one, gameTime: site.clock.in(DAY), pickDeadline: site.clock.in(DAY) }));
    const { players, save, trySave, results, column } = await open({ games, week: 'Week 5' });
    const all = Object.fromEntries(games.map(({ gameId }, at) => [gameId, at + 1]));
    expect((await trySave(players[0], ranked({ week5_game1: 15 }))).body.message).toContain(
      'from 1 to 14',
    );
    await save(players[0], ranked(all));
    const { pool } = await results({
      gameResults: Object.fromEntries(games.map(({ gameId }) => [gameId, 'home'])),
    });
    expect([pool.status, await column('score')]).toEqual(['completed', [105, 0]]);
  });

  it("are each used once, and a locked game's cannot move", async () => {
    const {
      players: [player],
      save,
      trySave,
      picksOf,
    } = await open();
    await save(player, ranked({ g1: 1, g2: 2, g3: 3 }));
    expect((await trySave(player, ranked({ g1: 2 }))).body.message).toMatch(
      /^Confidence 2 is used twice/,
    );
    expect((await trySave(player, ranked({ g1: null }))).body.message).toMatch(
      /needs a confidence number/,
    );
    await save(player, ranked({ g1: 3, g3: 1 }));

    await site.goTo(site.clock.in(DAY));
    expect((await trySave(player, ranked({ g1: 1, g3: 3 }))).status).toBe(400);
    await save(player, ranked({ g1: 3, g2: 1, g3: 2 }));
    expect(numbersIn(await picksOf(player))).toEqual({ g1: 3, g2: 1, g3: 2 });
  });

  it('keep their order when the week loses a game', async () => {
    const { games, players, save, tryEdit, picksOf } = await open();
    await save(players[0], ranked({ g1: 3, g2: 1, g3: 2 }));
    await save(players[1], ranked({ g1: 1, g2: 3 }));
    await tryEdit({ games: games.filter(({ gameId }) => gameId !== 'g2') });
    expect(numbersIn(await picksOf(players[0]))).toEqual({ g1: 2, g3: 1 });
    expect(numbersIn(await picksOf(players[1]))).toEqual({ g1: 1 });
  });

  it('that are level in a CFB season pay two right picks against one', async () => {
    const { players, save, results, gains } = await open({
      poolType: 'cfb-season',
      lastWeek: 1,
      confidence: false,
    });
    await save(players[0], ranked({ g1: 1, g2: 2 }));
    await save(players[1], ranked({ g3: 3 }));
    await results({ gameResults: { g1: 'home', g2: 'home', g3: 'home' } });
    expect(await gains()).toEqual([2000, 0]);
  });
});

describe('against the spread', () => {
  const lined = (games, spreads) => games.map((one, at) => ({ ...one, spread: spreads[at] }));
  const open = (spreads, more) =>
    openAny(site, {
      againstSpread: true,
      games: lined(upcomingGames(site.clock), spreads),
      ...more,
    });
  const side = (pick, ...gameIds) => gameIds.map((gameId) => ({ gameId, pick }));

  it('covers for everyone at the frozen line, though it later moved', async () => {
    const { games, players, save, tryEdit, results, column } = await open([-3.5]);
    await save(players[0], side('home', 'g1'));
    for (const editor of [undefined, site.admin]) {
      for (const spread of [-6, null])
        expect((await tryEdit({ games: lined(games, [spread]) }, editor)).body.message).toContain(
          'frozen at -3.5',
        );
    }
    await tryEdit({ games: lined(games, []) });
    await save(players[1], side('home', 'g1'));
    await results(finalScores({ g1: [24, 20] }));
    expect(await column('score')).toEqual([1, 1]);
  });

  it('grades the adjusted score, with nothing for a push, and so needs one', async () => {
    const { players, save, results, tryResults, column } = await open([-3, -7.5, 2.5]);
    await save(players[0], side('home', 'g1', 'g2', 'g3'));
    await save(players[1], side('away', 'g1', 'g2'));
    expect((await tryResults({ gameResults: { g1: 'home' } })).body.message).toMatch(
      /needs a score/,
    );
    await results(finalScores({ g1: [23, 20], g2: [27, 20] }));
    expect(await column('score')).toEqual([0, 1]);
    await results(finalScores({ g2: [28, 20], g3: [20, 20] }));
    expect(await column('score')).toEqual([2, 0]);
  });

  it('takes picks once the line is published, which needs an hour, even after play has begun', async () => {
    const games = [
      ...upcomingGames(site.clock),
      game('w2', 'NYJ', 'NE', site.clock.in(8 * DAY), { week: 2 }),
    ];
    const {
      players: [player],
      trySave,
      tryEdit,
      log,
    } = await open([], { games: lined(games, [1]) });
    expect((await trySave(player, side('home', 'w2'))).body.message).toMatch(
      /is waiting for its line/,
    );
    await site.goTo(site.clock.in(DAY + HOUR + MINUTE));
    expect((await tryEdit({ games: lined(games, [1, 3]) })).body.message).toMatch(/has locked/);
    expect((await tryEdit({ games: lined(games, [1, null, 3]) })).body.message).toMatch(
      /too little notice/,
    );
    expect((await tryEdit({ games: lined(games, [1, null, null, 3.25]) })).status).toBe(400);
    await tryEdit({ games: lined(games, [1, null, null, 3]) });
    expect(await log()).toEqual(['NYJ @ NE: line published at NE +3']);
    expect((await trySave(player, side('home', 'w2'))).status).toBe(200);
  });
});
