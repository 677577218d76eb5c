import { describe, expect, it } from 'vitest';
import { DAY } from '#domain/time/display.ts';
import { finalScores, openScorePool } from '#testing/mechanics.ts';
import { game, poolForm } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

async function predicted(sheets, form = {}, guesses = []) {
  const opened = await openScorePool(site, { entrants: sheets.length, ...form });
  for (const [index, sheet] of sheets.entries())
    await opened.pick(opened.players[index], sheet, guesses[index]);
  return { ...opened, enter: (scores) => opened.results(finalScores(scores)) };
}

describe.each(['soccer-pickem', 'football-madness'])('%s', (poolType) => {
  it('gives 5 for the exact score, and follows a correction entered twice', async () => {
    const { picksPath, players, enter, column } = await predicted(
      [{ g1: [2, 1] }, { g1: [1, 0] }],
      { poolType },
    );
    await enter({ g1: [2, 1] });
    expect(await column('score')).toEqual([5, 1]);
    expect((await players[0].get(`${picksPath}/${players[0].id}`)).picks).toMatchObject([
      { gameId: 'g1', predictedOutcome: 'home', pointsAwarded: 5, evaluated: true },
    ]);
    await enter({ g1: [2, 2] });
    expect(await column('score')).toEqual([0, 0]);
    expect((await enter({ g1: [2, 2] })).changed).toBe(0);
    expect(await column('score')).toEqual([0, 0]);
  });

  it('refuses a batch whole if an outcome disagrees with its score', async () => {
    const { path, players, tryPick } = await openScorePool(site, { poolType, entrants: 1 });
    const { status, body } = await tryPick(players[0], { g1: [1, 0], g2: [1, 1, 'home'] });
    expect([status, Object.keys(body.fields)]).toEqual([400, ['picks.1.predictedOutcome']]);
    expect((await players[0].get(`${path}/sheet`)).picks).toEqual([]);
  });

  it('needs a score, not just a winner, from the administrator', async () => {
    const { resultsPath } = await openScorePool(site, { poolType, entrants: 0 });
    const answer = await site.admin.send('POST', resultsPath, { gameResults: { g1: 'home' } });
    expect(answer.status).toBe(400);
    expect(answer.body.message).toMatch(/^Please enter scores for all games/);
  });
});

describe('scoring', () => {
  it('grades 0-0 as a draw whoever wins on penalties, and no pick is not 0-0', async () => {
    const sheets = [{ g1: [0, 0] }, { g1: [0, 1] }, { g2: [0, 0] }];
    const { resultsPath, enter, column } = await predicted(sheets);
    const shootout = { ...finalScores({ g1: [0, 0] }), gameResults: { g1: 'away' } };
    expect((await site.admin.send('POST', resultsPath, shootout)).status).toBe(400);
    await enter({ g1: [0, 0] });
    expect(await column('score')).toEqual([5, 0, 0]);
  });

  it('takes back the points of a game that is made void', async () => {
    const { enter, results, column } = await predicted([{ g1: [0, 0] }]);
    await enter({ g1: [0, 0] });
    await results({ gameResults: { g1: 'void' } });
    expect(await column('score')).toEqual([0]);
  });

  it('counts the tiers that the creator chose', async () => {
    const { enter, column } = await predicted([{ g1: [24, 17] }, { g1: [30, 3] }], {
      poolType: 'football-madness',
      outcomePoints: 2,
      exactScorePoints: 7,
    });
    await enter({ g1: [24, 17] });
    expect(await column('score')).toEqual([7, 2]);
  });

  it('refuses a tier worth nothing', async () => {
    const form = poolForm(site.clock, { poolType: 'football-madness', outcomePoints: 0 });
    const { body } = await site.admin.send('POST', '/api/pools/football-madness', form);
    expect(body.fields).toEqual({ outcomePoints: 'Must be at least 1 point' });
  });
});

describe('level entrants', () => {
  const SHEETS = [{ g1: [1, 0], g2: [1, 0] }, { g1: [2, 1] }];
  const SCORES = finalScores({ g1: [2, 1], g2: [2, 1], g3: [2, 1] });

  it('are separated by most exact scores', async () => {
    const { results, column, gains } = await predicted(SHEETS, { exactScorePoints: 2 });
    await results(SCORES);
    expect(await column('score')).toEqual([2, 2]);
    expect(await gains()).toEqual([0, 2000]);
  });

  it('go first to the question, where 45 is nearer to 47 than 50 is', async () => {
    const form = { exactScorePoints: 2, tiebreakerQuestion: 'Minute of the first goal?' };
    const { results, gains } = await predicted(SHEETS, form, [45, 50]);
    expect((await results(SCORES)).pool.awaitingTiebreaker).toBe(true);
    await results({ tiebreakerAnswer: 47 });
    expect(await gains()).toEqual([2000, 0]);
  });
});

describe('predictions', () => {
  it('are whole numbers, up to 20 in soccer', async () => {
    const { players, tryPick } = await openScorePool(site, { entrants: 1 });
    const statuses = [];
    for (const goals of [20, 21, -1, 1.5, null])
      statuses.push((await tryPick(players[0], { g1: [goals, 0] })).status);
    expect(statuses).toEqual([200, 400, 400, 400, 400]);
  });

  it('lock and are revealed a game at a time', async () => {
    const games = [
      game('g1', 'Leeds', 'Fulham', site.clock.in(DAY)),
      game('g2', 'Everton', 'Arsenal', site.clock.in(2 * DAY)),
    ];
    const opened = await predicted([{ g1: [1, 0], g2: [1, 0] }, { g2: [0, 0] }], { games });
    const { picksPath, players, pick, tryPick } = opened;
    site.clock.set(games[0].gameTime);

    expect((await tryPick(players[0], { g1: [2, 0] })).status).toBe(409);
    expect(await pick(players[0], { g1: [2, 0], g2: [3, 3] })).toMatchObject({
      saved: 1,
      locked: [{ gameId: 'g1' }],
    });
    const { picks } = await players[1].get(`${picksPath}/all`);
    expect(picks.filter(({ userId }) => userId === players[0].id)).toMatchObject([
      { gameId: 'g1', predictedHomeScore: 1 },
    ]);
  });
});
