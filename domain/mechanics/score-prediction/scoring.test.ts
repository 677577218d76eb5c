import { describe, expect, it } from 'vitest';
import { resultOf, standingsOf, tallyOf } from '#testing/scoring.ts';
import { scorePrediction } from './index.ts';
import { gradePrediction } from './scoring.ts';

/** Predictions and results are `[home, away]`. `misses` says how far out each tiebreaker guess is. */
function play(sheets, results, rules = {}, misses = []) {
  const pool = { scoringRules: { ...scorePrediction.scoringDefaults, ...rules } };
  const grade = ([predictedHomeScore, predictedAwayScore], at) =>
    gradePrediction({ predictedHomeScore, predictedAwayScore }, resultOf(results[at]), pool);
  return standingsOf(
    'soccer-pickem',
    sheets.map((sheet, seat) => tallyOf(sheet.map(grade), misses[seat])),
  );
}

it.each([
  ['a home win', [3, 2], [1, 0, 0]],
  ['a draw', [2, 2], [0, 1, 0]],
  ['an away win', [2, 3], [0, 0, 1]],
  ['a void game', 'void', [0, 0, 0]],
])('pays only the prediction whose outcome matches %s', (_case, result, scores) => {
  expect(play([[[1, 0]], [[1, 1]], [[0, 1]]], [result]).scores).toEqual(scores);
});

it.each([
  [1, 5, [5, 1]],
  [2, 7, [7, 2]],
  [4, 3, [4, 4]],
])('counts the best tier of %i and %i', (outcomePoints, exactScorePoints, scores) => {
  const rules = { outcomePoints, exactScorePoints };
  expect(play([[[24, 17]], [[30, 3]]], [[24, 17]], rules).scores).toEqual(scores);
});

describe('level entrants', () => {
  const [narrow, exact] = [
    [1, 0],
    [2, 1],
  ];
  const level = (misses) =>
    play([[narrow, narrow], [exact]], [exact, exact], { exactScorePoints: 2 }, misses);

  it('are separated by most exact scores', () => {
    expect(level([])).toMatchObject({ scores: [2, 2], prizes: [0, 2000] });
  });

  it.each([
    [45, [2000, 0]],
    [44, [0, 2000]],
  ])('go first to the question: %i against 50, for 47, wins %j', (guess, prizes) => {
    expect(level([47 - guess, 50 - 47]).prizes).toEqual(prizes);
  });
});
