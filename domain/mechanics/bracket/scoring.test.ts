import { expect, it } from 'vitest';
import { asResults, nbaField, ncaaField, wholeBracket } from '#testing/fields.ts';
import { standingsOf, tallyOf } from '#testing/scoring.ts';
import { typeOf } from '../../pool-types/registry.ts';
import { bracketRules } from './index.ts';

function scoresOf(poolType, teams, sheets, played) {
  const rules = bracketRules(typeOf({ poolType }));
  const { results } = rules.readResults(asResults(played), { teams, results: {} });
  const judge = rules.judge({ teams, results });
  const tally = (picks) => tallyOf(judge(rules.readSheet({ picks }, {}, teams).sheet));
  return standingsOf(poolType, sheets.map(tally)).scores;
}

it.each([
  [63, 192],
  [60, 128],
  [32, 32],
  [0, 0],
])('gives the first %i picks of a perfect bracket %i points', (made, score) => {
  const chalk = wholeBracket(ncaaField());
  expect(scoresOf('march-madness', ncaaField(), [chalk.slice(0, made)], chalk)).toEqual([score]);
});

it("counts a series' length only with its winner, and needs it in the result", () => {
  const field = nbaField();
  const first = (at, games) => [{ gameId: 'R1G1', team: field[at].team, games }];
  const sheets = [first(0, 5), first(0, 7), first(7, 5)];
  expect(() => scoresOf('nba-bracket', field, sheets, first(0))).toThrow(/needs the length/);
  expect(scoresOf('nba-bracket', field, sheets, first(0, 5))).toEqual([3, 2, 0]);
});
