import { formatOf } from '#domain/mechanics/bracket/formats.ts';
import { drawBracket, sidesOf } from '#domain/mechanics/bracket/tree.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { findTeam } from '#domain/sports/teams.ts';

const seeded = (region, teams) =>
  teams.split(' ').map((team, at) => ({ region, seed: at + 1, team: findTeam('nfl', team).name }));

/** These are the seeds of the 2025 season. */
export const nflField = () => [
  ...seeded('AFC', 'DEN NE JAX PIT HOU BUF LAC'),
  ...seeded('NFC', 'SEA CHI PHI CAR LA SF GB'),
];

export const cfpField = () =>
  Array.from({ length: 12 }, (_, at) => ({ seed: at + 1, team: `College ${at + 1}` }));

/** Fills a whole bracket with the `better` or the `worse` seed of each game. */
export function bracketBySeed(poolType, field, seed) {
  const format = formatOf(typeOf({ poolType }));
  const bracket = drawBracket(
    format,
    field.map((team) => ({ region: format.onlyRegion, ...team })),
  );
  const calls = {};
  for (const game of bracket.games) {
    const sides = sidesOf(game, calls).toSorted(
      (a, b) => bracket.lineOf(a).seed - bracket.lineOf(b).seed,
    );
    calls[game.id] = { team: sides[seed === 'better' ? 0 : 1] };
  }
  return Object.entries(calls).map(([gameId, { team }]) => ({ gameId, team }));
}
