import { describe, expect, it } from 'vitest';
import { playSurvivor } from '#testing/scoring.ts';

const week = (...teams) => ({ teams });

it.each([
  [false, [1, 1]],
  [true, [null, null]],
])('puts both sides of a tie out, unless a tie survives: %s', (tieSurvives, outIn) => {
  const tied = { teams: ['KC', 'LAC'], results: ['home', 'draw'] };
  expect(playSurvivor([tied], { tieSurvives }).outIn).toEqual(outIn);
});

it('eliminates nobody in a week whose games are all void', () => {
  expect(playSurvivor([{ teams: ['KC', null], results: Array(4).fill('void') }])).toMatchObject({
    finalWeek: null,
    outIn: [null, null],
    scores: [1, 0],
  });
});

describe('the end of play', () => {
  it('shares the pot among the last ones out when all fall in one week', () => {
    expect(playSurvivor([week('DAL', 'PHI', 'LAC'), week(null, 'KC', null)])).toMatchObject({
      finalWeek: 2,
      ranks: [3, 1, 1],
      prizes: [0, 1500, 1500],
    });
  });

  it('shares it among all who survive the last week, and pays places by week', () => {
    const played = [week('DAL', 'PHI', 'PHI', 'GB'), week(null, 'KC', 'LAC', 'BUF')];
    const split = { first: 50, second: 30, third: 20 };
    expect(playSurvivor(played, { scheduled: 2, split })).toMatchObject({
      finalWeek: 2,
      ranks: [4, 3, 1, 1],
      prizes: [0, 800, 1600, 1600],
    });
  });

  it('does not come because a week has no games yet', () => {
    expect(playSurvivor([week('PHI', 'GB')], { scheduled: 1, lastWeek: 2 }).finalWeek).toBeNull();
  });
});

describe('a rebuy after everyone has fallen', () => {
  // Each of the two has paid 1,000 sats to enter, and 1,000 to rebuy.
  it.each([
    ['wins', 'BUF', [0, 4000]],
    ['loses', 'BAL', [2000, 2000]],
    ['makes no pick', null, [2000, 2000]],
  ])('leaves the pot to the next week, in which it %s', (_case, team, prizes) => {
    const played = [week('DAL', 'PHI'), week('KC', 'KC'), week(null, team)];
    const terms = { scheduled: 4, rebuys: [1, 2], pot: 4000 };
    expect(playSurvivor(played, terms)).toMatchObject({ finalWeek: 3, prizes });
  });

  it('gains no place if it falls at once while another survives', () => {
    const played = [week('DAL', 'DAL', 'DAL'), week('LAC', 'KC', null)];
    expect(playSurvivor(played, { rebuys: [1, 1] })).toMatchObject({
      finalWeek: 2,
      outIn: [null, 2, 1],
      ranks: [1, 2, 2],
    });
  });
});
