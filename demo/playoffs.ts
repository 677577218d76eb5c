import { randomInt } from 'node:crypto';
import { formatOf } from '#domain/mechanics/bracket/formats.ts';
import { drawBracket, sidesOf, type Calls } from '#domain/mechanics/bracket/tree.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { findTeam } from '#domain/sports/teams.ts';
import { type Bot, chat, fillSheet, type Player, shuffled } from './bots.ts';

const nameOf = (code: string) => findTeam('nfl', code)?.name ?? code;
const seeded = (region: string, codes: string) =>
  codes.split(' ').map((code, at) => ({ region, seed: at + 1, team: nameOf(code) }));

/** These are the seeds of the 2025 season and each round's winners, from the nflverse project. */
const TEAMS = [
  ...seeded('AFC', 'DEN NE JAX PIT HOU BUF LAC'),
  ...seeded('NFC', 'SEA CHI PHI CAR LA SF GB'),
];
const WINNERS = ['NE BUF HOU CHI SF LA', 'DEN NE SEA LA', 'NE SEA', 'SEA'].map((round) =>
  round.split(' ').map(nameOf),
);

const POOL_TYPE = 'nfl-bracket';
const BRACKET = drawBracket(formatOf(typeOf({ poolType: POOL_TYPE })), TEAMS);
const PLAYERS = 8;

function playOut(choose: (sides: string[], roundNumber: number) => string | undefined) {
  const calls: Calls = {};
  for (const game of BRACKET.games) {
    const sides = sidesOf(game, calls).filter((side) => side !== undefined);
    calls[game.id] = { team: choose(sides, game.roundNumber) ?? '', games: null };
  }
  return Object.entries(calls).map(([gameId, { team }]) => ({ gameId, team }));
}

/** Opens a bracket that the host grades, and returns a step for entering each real result in turn. */
export async function openBracket(host: Bot, cast: Player[], pickDeadline: Date, replay: number) {
  const { pool } = await host('POST /api/pools', {
    poolType: POOL_TYPE,
    name: `Playoff Bracket #${replay}`,
    entryFee: 0,
    free: true,
    resultsBy: 'creator',
    reviewMinutes: 0,
    maxParticipants: 50,
    week: 'Playoffs',
    setup: { teams: TEAMS, pickDeadline },
  });
  const players = shuffled(cast).slice(0, PLAYERS);
  for (const player of players) {
    await player.call('POST /api/pools/:id/entries', {}, pool.id);
    await fillSheet(
      player,
      pool.id,
      playOut((sides) => sides[randomInt(5) < 3 ? 0 : 1]),
    );
  }
  await chat(players, pool.id);
  const real = playOut((sides, round) => sides.find((side) => WINNERS[round - 1]?.includes(side)));
  return real.map(
    ({ gameId, team }) =>
      () =>
        host('POST /api/pools/:id/results', { bracketResults: { [gameId]: { team } } }, pool.id),
  );
}
