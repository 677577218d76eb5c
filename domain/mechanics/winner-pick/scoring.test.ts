import { expect, it } from 'vitest';
import { resultOf, standingsOf, tallyOf } from '#testing/scoring.ts';
import { gradeWinnerPick } from './scoring.ts';

/** A sheet has a pick, `[pick, confidence]` or null for each game. */
function play(poolType, sheets, games) {
  const grade = (choice, at) => {
    const [pick, confidence = 1] = [choice].flat();
    return pick ? gradeWinnerPick({ pick, confidence }, games[at] ?? resultOf()) : [];
  };
  return standingsOf(
    poolType,
    sheets.map((sheet) => tallyOf(sheet.flatMap(grade))),
  );
}

const unlined = (...results) => results.map((result) => resultOf(result));

it('gives nobody a point for a tied game', () => {
  expect(play('nfl-pickem', [['away'], ['home']], unlined([40, 40]))).toMatchObject({
    scores: [0, 0],
    ranks: [1, 1],
  });
});

it('scores a draw in Random Sports only when it is both picked and played', () => {
  const sheets = [
    ['draw', 'draw', 'draw'],
    ['away', 'home', 'away'],
  ];
  const after = (...results) => play('random-sports-pickem', sheets, unlined(...results));
  expect(after('draw').scores).toEqual([1, 0]);
  expect(after('draw', 'home', 'void')).toMatchObject({ scores: [1, 1], prizes: [1000, 1000] });
});

it.each([
  ['cfb-season', [2000, 0]],
  ['nfl-pickem', [1000, 1000]],
])('pays level confidence points in %s as %j, for two right picks against one', (type, prizes) => {
  const sheets = [
    [['home', 1], ['home', 2], null],
    [null, null, ['home', 3]],
  ];
  expect(play(type, sheets, unlined('home', 'home', 'home')).prizes).toEqual(prizes);
});

it.each([
  [-3, [23, 20], [0, 0]],
  [-3.5, [24, 20], [1, 0]],
  [-7.5, [27, 20], [0, 1]],
  [-7.5, [28, 20], [1, 0]],
  [2.5, [20, 20], [1, 0]],
])('scores a home line of %d and a final of %j as %j for home and away', (line, score, scores) => {
  expect(play('nfl-pickem', [['home'], ['away']], [resultOf(score, line)]).scores).toEqual(scores);
});
