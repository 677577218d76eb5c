import { expect, it } from 'vitest';
import { POINT } from '../../pools/standings.ts';
import { mergeStatLines, pointsOf } from './points.ts';

const scoreOf = (line, receptionPoints) =>
  pointsOf(line, { scoringRules: { receptionPoints } }) / POINT;

it.each([
  [0, 13.3],
  [0.5, 16.8],
  [1, 20.3],
])('scores a reception at %d', (receptionPoints, points) => {
  const line = { receptions: 7, receivingYards: 93, receivingTouchdowns: 1, fumblesLost: 1 };
  expect(scoreOf(line, receptionPoints)).toBe(points);
});

it("scores a kicker's line that arrives in two parts", () => {
  const held = { fieldGoalsUnder40: 1, fieldGoals40To49: 1, extraPoints: 2 };
  expect(scoreOf(mergeStatLines(held, { fieldGoals50Plus: 2, rushingYards: -3 }), 0.5)).toBe(18.7);
});
