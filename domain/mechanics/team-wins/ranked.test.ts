import { expect, it } from 'vitest';
import { PLAYOFF_TEAMS, recordsOf, sweptPlayoffs } from '#testing/fields.ts';
import { POINT } from '../../pools/standings.ts';
import { ranked } from './ranked.ts';

const teams = PLAYOFF_TEAMS.map((team) => ({ team }));
const read = (body) => ranked.readResults(body, { teams, results: ranked.noResults }).results;

it("earns a team's value for each of its wins", () => {
  const judge = ranked.judge({ teams, results: read(sweptPlayoffs((at) => at)) });
  const [champion, finalist] = PLAYOFF_TEAMS;
  const sheet = {
    [champion]: { value: 3 },
    [finalist]: { value: 16 },
    [PLAYOFF_TEAMS.at(-1)]: { value: 15 },
  };
  expect(judge(sheet).map(({ points }) => points / POINT)).toEqual([48, 192, 0]);
});

it.each([
  [/exactly one team/, recordsOf(PLAYOFF_TEAMS, () => ({ wins: 3 }), true)],
  [
    /^The playoffs end with 8 teams on 0 to 3 wins, and these records have 0$/,
    recordsOf(PLAYOFF_TEAMS, (at) => ({ wins: at === 0 ? 16 : 15 }), true),
  ],
  [/more than 16/, { teamWins: { BOS: { wins: 61 } } }],
])('is final only with one champion, and wins that playoffs can give: %s', (reason, body) => {
  expect(() => read(body)).toThrow(reason);
});
