import type { Fixture } from '../../fixtures/fixture.ts';
import { superBowlSides } from '../../fixtures/tournaments.ts';
import type { Matchup } from '../../pools/games.ts';
import { sameValue } from '../../pools/merge.ts';
import { totalPoints } from '../../pools/weekly.ts';
import { foldName } from '../../text.ts';
import { readMeeting, type Meeting } from './from-fixture.ts';
import {
  sidesOf,
  type Bracket,
  type BracketGame,
  type BracketLine,
  type Call,
  type Calls,
} from './tree.ts';

export interface PlayoffMatchup<M> extends Matchup {
  /** This is the id of its game in the bracket. */
  id: string;
  week: string;
  /** This real game is between the two. A series has many, and so names none. */
  meeting: M | undefined;
  decided: boolean;
}

/** The better seed is at home, except in a final between the NFL's conferences. */
function sidesFor(game: BracketGame, lines: BracketLine[], year: number): Matchup {
  const host = game.region === null && foldName(superBowlSides(year).home);
  const rank = ({ region, seed }: BracketLine) => (foldName(region) === host ? 0 : seed);
  const [home, away] = lines.toSorted((a, b) => rank(a) - rank(b));
  return {
    homeTeam: home?.label ?? '',
    awayTeam: away?.label ?? '',
    neutralSite: game.region === null,
  };
}

/**
 * Plays a field out as far as is known. A real game's result outranks a winner that was `entered`,
 * since it is corrected on its own. Nobody can correct the feed's series, so there it is reversed.
 */
export function playTournament<M extends Meeting>(
  bracket: Bracket,
  entered: Calls,
  meetings: readonly M[],
  year = 0,
) {
  const inSeries = bracket.format.lengths.length > 0;
  const read = meetings.map((meeting) => ({ meeting, met: readMeeting(bracket, meeting) }));
  const results: Calls = {};
  const matchups: PlayoffMatchup<M>[] = [];
  for (const game of bracket.games) {
    const sides = sidesOf(game, results);
    if (sides.includes(undefined)) continue;
    const between = read.filter(({ met }) => met?.isBetween(sides));
    const real = between.findLast(({ met }) => met?.call)?.met?.call;
    const typed = sides.includes(entered[game.id]?.team) ? entered[game.id] : undefined;
    const call = inSeries ? (typed ?? real) : (real ?? typed);
    if (call) results[game.id] = call;
    matchups.push({
      id: game.id,
      week: game.round.name,
      ...sidesFor(
        game,
        bracket.lines.filter(({ label }) => sides.includes(label)),
        year,
      ),
      meeting: inSeries ? undefined : between.at(-1)?.meeting,
      decided: call !== undefined,
    });
  }
  return { results, matchups };
}

/** The total of a real final outranks one that was `entered`, as its winner does. */
export function totalOfFinal(
  bracket: Bracket,
  results: Calls,
  fixtures: readonly Fixture[],
  entered: number | null,
) {
  const final = bracket.games.at(-1);
  if (!final || !results[final.id]) return null;
  const decider = fixtures.findLast((fixture) => {
    const met = readMeeting(bracket, fixture);
    return met?.call && met.isBetween(sidesOf(final, results));
  });
  return (decider && totalPoints(decider)) ?? entered;
}

/**
 * Gives the changes that bring a pool's results into line with the shared ones. What an
 * administrator decided for this pool alone stands, and so does a creator's result that is ahead.
 */
export function followResults(
  bracket: Bracket,
  held: Calls,
  shared: Calls,
  rulings: Record<string, string>,
) {
  const next: Calls = {};
  const subjects: string[] = [];
  for (const game of bracket.games) {
    const { id } = game;
    const sides = sidesOf(game, next);
    const fits = (call: Call | undefined) =>
      !sides.includes(undefined) && sides.includes(call?.team) ? call : undefined;
    const own = rulings[id] === 'fixture' ? undefined : fits(held[id]);
    const call =
      rulings[id] === 'administrator' ? (own ?? fits(shared[id])) : (fits(shared[id]) ?? own);
    if (call) next[id] = call;
    // A creator's result that the site confirms is no longer the creator's to change.
    const confirmed = !rulings[id] && fits(shared[id]);
    if (confirmed || !sameValue(call, held[id])) subjects.push(id);
  }
  const bracketResults = Object.fromEntries(subjects.map((id) => [id, next[id] ?? null]));
  return subjects.length > 0 ? { body: { bracketResults }, subjects } : undefined;
}
