import { expect, it } from 'vitest';
import { standingsOf, toTheEnd } from '#testing/scoring.ts';
import { elimination } from '../mechanics/elimination/index.ts';
import { placeInSteps, tiebreakerMatters } from './standings.ts';

it('shares a Survivor prize whatever the scores, with odd sats by score and then by seat', () => {
  const entrants = [
    { seat: 1, score: 100, eliminatedWeek: null },
    { seat: 2, score: 200, eliminatedWeek: 3 },
    { seat: 3, score: 100, eliminatedWeek: null },
    { seat: 4, score: 300, eliminatedWeek: null },
  ];
  const pot = { sats: 1000, places: [100] };

  const table = toTheEnd(placeInSteps(entrants, elimination.rankKey, pot));

  expect(table.map(({ contender, rank, prizeSats }) => [contender.seat, rank, prizeSats])).toEqual([
    [4, 1, 334],
    [1, 1, 333],
    [3, 1, 333],
    [2, 4, 0],
  ]);
});

it('shares a prize among level entrants, the odd sat going to the first to join', () => {
  const tallies = [300, 300, 0].map((score) => ({ score }));
  expect(standingsOf('nfl-pickem', tallies, { pot: 303 }).prizes).toEqual([152, 151, 0]);
});

it.each([
  { guesses: [50, 45], prizes: [0, 2000] },
  { guesses: [44, 50], prizes: [1000, 1000] },
  { guesses: [null, 900], prizes: [0, 2000] },
])('pays level entrants $prizes for guesses of $guesses at 47', ({ guesses, prizes }) => {
  const tallies = guesses.map((guess) => ({
    score: 300,
    tiebreakerMiss: guess && Math.abs(guess - 47),
  }));
  expect(standingsOf('nfl-pickem', tallies).prizes).toEqual(prizes);
});

it.each([
  { scores: [3, 3], guesses: [50, 45], matters: true },
  { scores: [3, 3], guesses: [45, 45], matters: false },
  { scores: [3, 0, 0], guesses: [1, 2, 3], matters: false },
])('needs the answer for scores of $scores and guesses of $guesses: $matters', (given) => {
  const entrants = given.scores.map((score, at) => ({ score, tiebreakerPick: given.guesses[at] }));
  expect(tiebreakerMatters(entrants, [100])).toBe(given.matters);
});
