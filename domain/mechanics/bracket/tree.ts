import { groupBy } from '../../collections.ts';
import { teamKey } from '../../sports/teams.ts';
import type { Sheet } from '../one-sheet/rules.ts';
import { gamesInRound, type Format, type Round } from './formats.ts';

export interface SeededTeam {
  region: string;
  seed: number;
  team: string;
}

/** A line is one place in the draw: a team, or a play-in pair that stands for its winner. */
export interface BracketLine {
  label: string;
  names: string[];
  region: string;
  seed: number;
}

export interface BracketGame {
  id: string;
  name: string;
  round: Round;
  /** Rounds are counted from 1. */
  roundNumber: number;
  /** A game between regions has none. */
  region: string | null;
  /** The winners of these games meet here. The first round has none. */
  feeders: string[];
  /** These are all the lines that could reach the game. */
  lines: BracketLine[];
}

/** A call names the winner of one game or series, whether picked or real. */
export interface Call {
  team: string;
  games: number | null;
}

export type Calls = Sheet<Call>;

export interface Bracket {
  format: Format;
  regions: string[];
  lines: BracketLine[];
  /** Games are listed round by round, so that each follows its feeders. */
  games: BracketGame[];
  /** Finds a line by its label, or by the name of either team in it. */
  lineOf(name: string): BracketLine | undefined;
}

const gameId = (round: number, index: number) => `R${round}G${index + 1}`;

export const finalOf = ({ rounds }: Format) => gameId(rounds.length, 0);

function gamesOf(format: Format, lines: BracketLine[]): BracketGame[] {
  return format.rounds.flatMap((round, at) => {
    const [roundNumber, reach] = [at + 1, 2 ** (at + 1)];
    const count = gamesInRound(format, roundNumber);
    return Array.from({ length: count }, (_, index) => {
      const own = lines.slice(index * reach, (index + 1) * reach);
      const region = reach <= format.seeds.length ? (own[0]?.region ?? null) : null;
      const siblings = region === null ? count : format.seeds.length / reach;
      const number =
        siblings > 1 &&
        `${format.lengths.length > 0 ? 'series' : 'game'} ${(index % siblings) + 1}`;
      return {
        id: gameId(roundNumber, index),
        name: [round.name, region, number].filter(Boolean).join(', '),
        round,
        roundNumber,
        region,
        feeders: at === 0 ? [] : [gameId(at, 2 * index), gameId(at, 2 * index + 1)],
        lines: own,
      };
    });
  });
}

/** Regions meet in the order given: first against second, and third against fourth. */
export function drawBracket(format: Format, teams: readonly SeededTeam[]): Bracket {
  const byRegion = groupBy(teams, ({ region }) => region);
  const lines = [...byRegion].flatMap(([region, own]) =>
    format.seeds.map((seed) => {
      const names = own.filter((team) => team.seed === seed).map(({ team }) => team);
      return { label: names.join(' / '), names, region, seed };
    }),
  );
  const byLabel = new Map(lines.map((line) => [line.label, line]));
  const keyOf = (name: string) => teamKey(format.league, name);
  const byKey = new Map(
    lines.flatMap((line) =>
      [line.label, ...line.names].map((name) => [keyOf(name), line] as const),
    ),
  );
  return {
    format,
    regions: [...byRegion.keys()],
    lines,
    games: gamesOf(format, lines),
    lineOf: (name) => byLabel.get(name) ?? byKey.get(keyOf(name)),
  };
}

/** Gives the labels of the two lines that meet in a game, as far as these calls settle that. */
export const sidesOf = ({ feeders, lines }: BracketGame, calls: Calls) =>
  feeders.length === 0 ? lines.map(({ label }) => label) : feeders.map((id) => calls[id]?.team);

/** Drops each call whose team does not reach that game. */
export function prune(bracket: Bracket, calls: Calls): Calls {
  const kept: Calls = {};
  for (const game of bracket.games) {
    const call = calls[game.id];
    if (call && sidesOf(game, kept).includes(call.team)) kept[game.id] = call;
  }
  return kept;
}

/** Drops each result whose game does not have both its teams. */
export function playableResults(bracket: Bracket, results: Calls): Calls {
  const kept: Calls = {};
  for (const game of bracket.games) {
    const result = results[game.id];
    if (result && !sidesOf(game, kept).includes(undefined)) kept[game.id] = result;
  }
  return kept;
}

/** Sets or clears one call, and clears the later ones that relied on it. */
export function withCall(bracket: Bracket, calls: Calls, id: string, call: Call | null): Calls {
  const { [id]: _old, ...others } = calls;
  return prune(bracket, call ? { ...others, [id]: call } : others);
}

export const lacksLength = ({ lengths }: Format, call: Call | undefined) =>
  lengths.length > 0 && call?.games === null;

/** A series' length scores, so none is ever assumed for a pick that lacks one. */
export const withoutLength = ({ format, games }: Bracket, calls: Calls) =>
  games.filter(({ id }) => lacksLength(format, calls[id]));

/** Gives every game that has no pick to the better seed. Picks already made stay. */
export function withFavourites(bracket: Bracket, calls: Calls): Calls {
  const filled = { ...calls };
  const seedOf = (team: string) => bracket.lineOf(team)?.seed ?? 0;
  for (const game of bracket.games) {
    const [team] = sidesOf(game, filled)
      .filter((side) => side !== undefined)
      .toSorted((a, b) => seedOf(a) - seedOf(b));
    if (team) filled[game.id] ??= { team, games: null };
  }
  return filled;
}

export const callInWords = (call: Call | undefined) =>
  call ? `${call.team}${call.games ? ` in ${call.games}` : ''}` : 'no result';
