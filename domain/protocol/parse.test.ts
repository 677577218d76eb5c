import { expect, it } from 'vitest';
import { fieldName } from './parse.ts';

it.each([
  [['tiebreakerPick'], 'The tiebreaker pick'],
  [['games', 2, 'homeTeam'], 'The home team of game 3'],
  [['setup', 'teams', 0], 'The value of team 1'],
  [['gameScores', 'BUF-KC'], 'The value of "BUF-KC"'],
  [[], 'The value'],
])('calls %j "%s"', (path, words) => {
  expect(fieldName(path)).toBe(words);
});
