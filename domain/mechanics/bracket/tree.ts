import { groupBy } from '../../collections.ts';
import { teamKey } from '../../sports/teams.ts';
import type { Sheet } from '../one-sheet/rules.ts';
import type { Format, Round } from './formats.ts';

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
  /** These lines play their first game here. */
  entering: BracketLine[];
  /** The winners of these games come here, or may do if the round is reseeded. */
  feeders: string[];
  /** In a reseeded round, all who are left are ranked by seed, and these two places meet. */
  reseeded?: { places: [number, number]; among: BracketLine[]; rested: BracketLine[] };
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

/** Whoever is in the draw at the start of a round came straight from a line, or won a game. */
type Survivor = BracketLine | BracketGame;

const isGame = (survivor: Survivor) => 'id' in survivor;
const linesOf = (survivor: Survivor) => (isGame(survivor) ? survivor.lines : [survivor]);
const idsIn = (survivors: Survivor[]) => survivors.filter(isGame).map(({ id }) => id);
const linesIn = (survivors: Survivor[]) => survivors.flatMap((one) => (isGame(one) ? [] : one));

/** The game at `index` takes the best and the worst of its region's survivors, or the next pair. */
function reseeding(inRegion: Survivor[], index: number) {
  const [among, rested] = [inRegion.flatMap(linesOf), linesIn(inRegion)];
  const places: [number, number] = [index, inRegion.length - 1 - index];
  const entering = rested.slice(index, index + 1);
  const lines = among.filter((line) => entering.includes(line) || !rested.includes(line));
  return { entering, feeders: idsIn(inRegion), lines, reseeded: { places, among, rested } };
}

/** Pairs neighbours off, and returns the draw as it stands for the next round. */
function playRound(format: Format, round: Round, roundNumber: number, draw: Survivor[]) {
  const rests = (one: Survivor) =>
    roundNumber === 1 && !isGame(one) && one.seed <= (format.byes ?? 0);
  const playing = draw.filter((one) => !rests(one));
  const count = playing.length / 2;
  const siblings = count >= format.regions ? count / format.regions : count;
  return draw.flatMap((one): Survivor | [] => {
    if (rests(one)) return one;
    const index = playing.indexOf(one) / 2;
    if (!Number.isInteger(index)) return [];
    const pair = playing.slice(2 * index, 2 * index + 2);
    const inRegions = !format.onlyRegion && count >= format.regions;
    const region = inRegions ? (linesOf(one)[0]?.region ?? null) : null;
    const number =
      siblings > 1 && `${format.lengths.length > 0 ? 'series' : 'game'} ${(index % siblings) + 1}`;
    const inRegion = playing.filter((other) => linesOf(other)[0]?.region === region);
    return {
      id: gameId(roundNumber, index),
      name: [round.name, region, number].filter(Boolean).join(', '),
      round,
      roundNumber,
      region,
      ...(format.reseeds && roundNumber > 1 && siblings > 1
        ? reseeding(inRegion, index % siblings)
        : {
            entering: linesIn(pair),
            feeders: idsIn(pair),
            lines: [...new Set(pair.flatMap(linesOf))],
          }),
    };
  });
}

function gamesOf(format: Format, lines: BracketLine[]): BracketGame[] {
  let draw: Survivor[] = lines;
  return format.rounds.flatMap((round, at) => {
    draw = playRound(format, round, at + 1, draw);
    return draw.filter(isGame);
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
export function sidesOf({ entering, feeders, reseeded }: BracketGame, calls: Calls) {
  const labels = entering.map(({ label }) => label);
  const winners = feeders.map((id) => calls[id]?.team);
  if (!reseeded) return [...labels, ...winners];
  if (winners.includes(undefined)) return [labels[0], undefined];
  const left = reseeded.among
    .filter((line) => reseeded.rested.includes(line) || winners.includes(line.label))
    .toSorted((a, b) => a.seed - b.seed);
  return reseeded.places.map((place) => left[place]?.label);
}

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
