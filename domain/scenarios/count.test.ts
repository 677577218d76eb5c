import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ncaaField } from '#testing/fields.ts';
import { nflField } from '#testing/playoffs.ts';
import { formatOf } from '../mechanics/bracket/formats.ts';
import { bracketGamesLeft } from '../mechanics/bracket/games-left.ts';
import { mostPoints } from '../mechanics/bracket/most-points.ts';
import { judgeBracket } from '../mechanics/bracket/scoring.ts';
import { drawBracket, sidesOf } from '../mechanics/bracket/tree.ts';
import { typeOf } from '../pool-types/registry.ts';
import { countScenarios } from './count.ts';
import { countWith, scoreIf, suppose, winningLeaves } from './what-if.ts';

const RUNS = { seed: 2026, numRuns: 40 };
const listOf = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const total = (numbers) => numbers.reduce((all, one) => all + one, 0);
const firstIn = (counted, id) => counted.firstIn[counted.groupOf.get(id)];
const everyWay = (games) =>
  Array.from({ length: 2 ** games }, (_, way) =>
    Array.from({ length: games }, (_game, at) => (way >> at) & 1),
  );

/** Counts the plain way, from every entry's score in every outcome. */
const countFirsts = (tables, entry) =>
  tables.filter((scores) => scores[entry] === Math.max(...scores)).length;

const GAMES = 6;
const pick = fc.option(fc.record({ side: fc.nat(1), points: fc.integer({ min: 1, max: 3 }) }));
const sheet = fc.record({ score: fc.nat(3), picks: listOf(GAMES, pick) });

it('counts as trying every outcome would, with and without a supposed winner', async () => {
  const ending = (game, side) => ({
    side: `${side}`,
    winner: `${side}`,
    pick: `${game} ${side}`,
    worth: 1,
  });
  const games = Array.from({ length: GAMES }, (_, at) => ({
    key: `${at}`,
    name: `${at}`,
    endings: () => [ending(at, 0), ending(at, 1)],
  }));
  const property = fc.asyncProperty(
    fc.array(sheet, { minLength: 1, maxLength: 12 }),
    fc.nat(GAMES - 2),
    async (distinct, game) => {
      const sheets = [...distinct, distinct[0]];
      const stakes = [];
      for (const [id, { picks }] of sheets.entries())
        for (const [at, held] of picks.entries())
          if (held)
            stakes.push({ pick: `${at} ${held.side}`, points: held.points, entryIds: [`${id}`] });
      const counted = await countScenarios(
        sheets.map(({ score }, id) => ({ id: `${id}`, score })),
        { games, stakes },
      );
      const scoresIn = (way) =>
        sheets.map(
          ({ score, picks }) =>
            score + total(picks.map((held, at) => (held?.side === way[at] ? held.points : 0))),
        );
      const firstsIn = (ways, id) => countFirsts(ways.map(scoresIn), id);
      const supposed = everyWay(GAMES).filter((way) => way[game] === 1);
      const whatIf = suppose(counted, new Map([[`${game}`, '1']]));
      const last = whatIf.games.at(-1);

      for (const id of sheets.keys()) {
        const leaves = winningLeaves(counted, whatIf, `${id}`);
        expect([
          firstIn(counted, `${id}`),
          leaves.length,
          countWith(counted, leaves, last, last.sides[0]),
          scoreIf(counted, whatIf, `${id}`),
        ]).toEqual([
          firstsIn(everyWay(GAMES), id),
          firstsIn(supposed, id),
          firstsIn(
            supposed.filter((way) => way.at(-1) === 0),
            id,
          ),
          sheets[id].score +
            (sheets[id].picks[game]?.side === 1 ? sheets[id].picks[game].points : 0),
        ]);
      }
    },
  );
  await fc.assert(property, RUNS);
});

it.each([
  ['nfl-bracket', nflField()],
  ['march-madness', ncaaField()],
])('agrees with the scoring of %s, upset bonus included', async (poolType, field) => {
  const bracket = drawBracket(formatOf(typeOf({ poolType }), { upsetBonus: true }), field);
  const size = bracket.games.length;
  const fill = (sides) => {
    const calls = {};
    for (const [at, side] of sides.entries())
      calls[bracket.games[at].id] = { team: sidesOf(bracket.games[at], calls)[side], games: null };
    return calls;
  };
  const scoresAfter = (results, sheets) => {
    const judge = judgeBracket(bracket, results);
    return sheets.map((calls) => total(judge(calls).map(({ points }) => points)));
  };
  const played = fc.array(fc.nat(1), { minLength: size - 8, maxLength: size });
  const property = fc.asyncProperty(
    played,
    listOf(5, listOf(size, fc.nat(1))),
    async (real, picked) => {
      const sheets = picked.map(fill);
      const { games, picksOf } = bracketGamesLeft(bracket, fill(real));
      const stakes = sheets.flatMap((calls, id) =>
        picksOf(calls).map((held) => ({ pick: held, points: 1, entryIds: [`${id}`] })),
      );
      const entries = scoresAfter(fill(real), sheets).map((score, id) => ({ id: `${id}`, score }));
      const counted = await countScenarios(entries, { games, stakes });
      const tables = everyWay(size - real.length).map((way) =>
        scoresAfter(fill([...real, ...way]), sheets),
      );
      expect(entries.map(({ id }) => firstIn(counted, id))).toEqual(
        sheets.map((_, id) => countFirsts(tables, id)),
      );
      expect(sheets.map(mostPoints(bracket, fill(real)))).toEqual(
        sheets.map((_, id) => Math.max(...tables.map((scores) => scores[id]))),
      );
    },
  );
  await fc.assert(property, RUNS);
});
