import { describe, expect, it } from 'vitest';
import { cfpField, nflField } from '#testing/playoffs.ts';
import { POOL_TYPES } from '../../pool-types/registry.ts';
import { findTeam } from '../../sports/teams.ts';
import { readField } from './field.ts';
import { formatOf, FORMATS, perfectScore } from './formats.ts';
import { mostPoints } from './most-points.ts';
import { judgeBracket } from './scoring.ts';
import { drawBracket, sidesOf, withFavourites } from './tree.ts';

const NFL = drawBracket(FORMATS.nfl, nflField());
const name = (code) => findTeam('nfl', code).name;
const callsOf = (byGame) =>
  Object.fromEntries(
    Object.entries(byGame).map(([id, code]) => [id, { team: name(code), games: null }]),
  );
const seedsIn = (bracket, id, calls = {}) =>
  sidesOf(
    bracket.games.find((game) => game.id === id),
    calls,
  ).map((team) => team && bracket.lineOf(team).seed);
const judged = (bracket, results, picks) => judgeBracket(bracket, callsOf(results))(callsOf(picks));

describe('the NFL bracket', () => {
  it('opens with 2-7, 3-6 and 4-5 in each conference, and is worth 30', () => {
    expect(NFL.games.slice(0, 6).map(({ id }) => seedsIn(NFL, id).join('-'))).toEqual([
      '2-7',
      '3-6',
      '4-5',
      '2-7',
      '3-6',
      '4-5',
    ]);
    expect([NFL.games.length, perfectScore(FORMATS.nfl)]).toEqual([13, 30]);
  });

  it.each([
    [
      ['NE', 'JAX', 'PIT'],
      [1, 4],
      [2, 3],
    ],
    [
      ['NE', 'BUF', 'HOU'],
      [1, 6],
      [2, 5],
    ],
    [
      ['LAC', 'JAX', 'HOU'],
      [1, 7],
      [3, 5],
    ],
  ])('sends the lowest of %j to the top seed', ([R1G1, R1G2, R1G3], first, second) => {
    const calls = callsOf({ R1G1, R1G2, R1G3 });
    expect([seedsIn(NFL, 'R2G1', calls), seedsIn(NFL, 'R2G2', calls)]).toEqual([first, second]);
  });

  it('scores a team that wins its round in another game, and holds it open until then', () => {
    const wildCard = { R1G1: 'NE', R1G2: 'BUF', R1G3: 'HOU', R2G1: 'DEN' };
    const standing = (results) => judged(NFL, results, { R2G1: 'HOU' })[0];
    expect(standing(wildCard)).toMatchObject({ standing: 'open', possible: 200 });
    expect(standing({ ...wildCard, R2G2: 'HOU' })).toMatchObject({
      standing: 'right',
      points: 200,
    });
    expect(standing({ ...wildCard, R2G2: 'NE' })).toMatchObject({ standing: 'wrong', possible: 0 });
  });

  it('pays an upset by the seed that was really beaten, and never counts on more than it can', () => {
    const bracket = drawBracket(
      formatOf(POOL_TYPES['nfl-bracket'], { upsetBonus: true, roundPoints: [2, 3, 5, 9] }),
      nflField(),
    );
    const picks = { R1G1: 'NE', R1G3: 'HOU', R2G1: 'HOU' };
    const results = { R1G1: 'NE', R1G2: 'BUF', R1G3: 'HOU', R2G2: 'HOU' };
    expect(judged(bracket, results, picks).map(({ points }) => points)).toEqual([200, 300, 600]);
    expect(mostPoints(bracket, {})(callsOf(picks))).toBe(200 + 300 + 700);
  });

  it('counts only one of two picks that reseeding has put against each other', () => {
    const picks = callsOf({ R1G1: 'LAC', R1G2: 'JAX', R1G3: 'HOU', R2G1: 'DEN', R2G2: 'HOU' });
    expect(mostPoints(NFL, callsOf({ R1G1: 'NE', R1G2: 'JAX', R1G3: 'HOU' }))(picks)).toBe(400);
  });

  it('refuses a second team on one seed', () => {
    const field = [...nflField(), { region: 'AFC', seed: 7, team: 'Jets' }];
    expect(() => readField(FORMATS.nfl, field)).toThrow('AFC has 2 teams seeded 7');
  });
});

it("draws the college playoff with its four byes, and 1's side against 4's", () => {
  const bracket = drawBracket(
    FORMATS.cfp,
    cfpField().map((team) => ({ ...team, region: 'Playoff' })),
  );
  const calls = withFavourites(bracket, {});
  expect(bracket.games.map(({ id }) => `${id} ${seedsIn(bracket, id, calls).join('-')}`)).toEqual([
    'R1G1 8-9',
    'R1G2 5-12',
    'R1G3 7-10',
    'R1G4 6-11',
    'R2G1 1-8',
    'R2G2 4-5',
    'R2G3 2-7',
    'R2G4 3-6',
    'R3G1 1-4',
    'R3G2 2-3',
    'R4G1 1-2',
  ]);
});
