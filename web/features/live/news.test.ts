import { expect, test } from 'vitest';
import { scoreNews } from './news.ts';

const game = (id, more) => ({
  id,
  awayTeam: 'Bears',
  homeTeam: 'Lions',
  status: 'live',
  outcome: null,
  awayScore: null,
  homeScore: null,
  ...more,
});

const playing = (...scores) => ({
  games: scores.map((_, id) => game(id)),
  live: { scores: scores.map(([awayScore, homeScore], id) => ({ id, awayScore, homeScore })) },
});

const over = (result) => ({
  games: [game(0, { status: 'final', ...result })],
  live: { scores: [] },
});

test.each([
  ['a kickoff', playing(), playing([0, 0]), ''],
  ['a longer lead', playing([7, 0]), playing([14, 3]), ''],
  ['a new leader', playing([7, 0]), playing([7, 10]), 'Lions lead Bears, 10 to 7.'],
  ['drawing level', playing([7, 0]), playing([7, 7]), 'Bears are tied with Lions, 7 to 7.'],
  [
    'a final score',
    playing([7, 0]),
    over({ outcome: 'away', awayScore: 7, homeScore: 0 }),
    'Bears beat Lions, 7 to 0.',
  ],
  ['a result with no score', playing(), over({ outcome: 'draw' }), 'Bears tied with Lions.'],
  [
    'many at once',
    playing(),
    playing([3, 0], [3, 0], [3, 0], [3, 0], [3, 0]),
    `${'Bears lead Lions, 3 to 0. '.repeat(3)}And news from 2 more games.`,
  ],
])('what is read out for %s', (_, before, now, news) => {
  expect(scoreNews(before, now)).toBe(news);
});
