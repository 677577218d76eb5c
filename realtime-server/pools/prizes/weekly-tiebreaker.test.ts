import { describe, expect, it } from 'vitest';
import { finalScores } from '#testing/mechanics.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { byGame, openWeekly, picksOf } from '#testing/weekly.ts';

const site = siteForFile();

/** A pot of 3,000 gives each of the three weeks 500, and the season 1,500. */
const open = (form) => openWeekly(site, { weeklyPrizePercent: 50, ...form });

describe('the weekly tiebreaker', () => {
  it('is answered by the score of the last game, and hidden until that locks', async () => {
    const opened = await open({ weeklyTiebreaker: true });
    const { path, players, save, trySave, reach, tryResults, results, gains } = opened;
    for (const [at, guess] of [50, 44].entries())
      await save(players[at], picksOf(1, 'HH'), { weekTiebreakers: { 1: guess } });
    await save(players[2], picksOf(1, 'HH'));
    const guesses = async () =>
      (await players[0].get(`${path}/picks/all?week=1`)).entrants.map((one) => one.weekTiebreaker);
    const exported = async () => (await players[0].get(`${path}/export/picks`)).text;

    await reach('1a');
    expect(await guesses()).toEqual([50, undefined, undefined]);
    expect(await exported()).not.toMatch(/,44\r/);
    expect(
      (await save(players[0], [], { weekTiebreakers: { 'Week 1': 48 } })).weekTiebreakers,
    ).toEqual({ 'Week 1': 48 });
    await reach('1b');
    expect(await guesses()).toEqual([48, 44, undefined]);
    expect(await exported()).toMatch(/,44\r/);
    expect((await trySave(players[0], [], { weekTiebreakers: { 1: 45 } })).status).toBe(409);

    expect((await tryResults({ gameResults: byGame(1, 'HH') })).body.message).toMatch(
      /needs a score/,
    );
    await results({ gameResults: byGame(1, 'H-'), ...finalScores({ '1b': [24, 21] }) });
    expect(await gains()).toEqual([0, 500, 0]);
  });

  it('breaks no tie if the last game is void', async () => {
    const { players, save, grade, gains } = await open({ weeklyTiebreaker: true });
    for (const at of [0, 1])
      await save(players[at], picksOf(1, 'HH'), { weekTiebreakers: { 1: at } });
    await grade(1, 'HV');
    expect(await gains()).toEqual([250, 250, 0]);
  });

  it.each([
    [{ weeklyTiebreaker: true }, 'constructor', 'This pool has no games in constructor'],
    [{}, 'Week 1', 'This pool has no weekly tiebreaker'],
  ])('refuses a guess that could never count, and saves nothing', async (form, week, message) => {
    const { players, trySave, picksOf: saved } = await open(form);
    const { body } = await trySave(players[0], picksOf(1, 'HH'), {
      weekTiebreakers: { [week]: 1 },
    });
    expect([body.message, await saved(players[0])]).toEqual([message, []]);
  });
});
