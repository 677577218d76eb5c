import { expect, it } from 'vitest';
import { POINT } from '../../pools/standings.ts';
import { gradeSeriesPick, possibleLengths, standardPoints } from './series.ts';

it.each([
  ['Wild Card Round', 3, [3, 2, 0]],
  ['Division Series', 5, [3, 2, 0]],
  ['League Championship Series', 7, [6, 4, 0]],
  ['World Series', 7, [12, 8, 0]],
])('counts the length of a %s only with its winner', (round, actualGames, scores) => {
  const series = { ...standardPoints(round), winnerTeam: 'Mets', actualGames };
  const scoreOf = (predictedWinner, predictedGames) =>
    gradeSeriesPick({ predictedWinner, predictedGames }, series).points / POINT;
  expect([
    scoreOf('Mets', actualGames),
    scoreOf('Mets', actualGames - 1),
    scoreOf('Cubs', actualGames),
  ]).toEqual(scores);
});

it.each([
  ['best-of-3', [2, 3]],
  ['best-of-5', [3, 4, 5]],
  ['best-of-7', [4, 5, 6, 7]],
])('lets a %s last %j games', (format, lengths) => {
  expect(possibleLengths(format)).toEqual(lengths);
});
