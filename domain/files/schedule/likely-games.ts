import { groupBy } from '../../collections.ts';
import type { FileGame } from '../../protocol/files.ts';
import { isMisspelling } from '../../sports/spelling.ts';
import { findTeam, type League } from '../../sports/teams.ts';
import { DAY } from '../../time/display.ts';
import {
  withMatchKeys,
  nearestRows,
  bestPairings,
  playsSeries,
  SAME_DAY,
  SAME_ROUND,
  sameFixture,
  type Matchable,
} from './match-games.ts';

type Sides = Record<'home' | 'away', string>;

const SAME_WEEKEND = 2 * DAY;
const SAME_FORTNIGHT = 14 * DAY;
const A_YEAR_OUT = 400 * DAY;

/** Matches `Gladbach` in `Borussia Mönchengladbach`, or `Ohio St` in `Ohio State Buckeyes`. */
const isWithin = (short: string, long: string) =>
  short.length >= 4 && short.split(' ').every((word) => long.includes(word));

const isAlike = (a: string, b: string) => isMisspelling(a, b) || isWithin(a, b) || isWithin(b, a);

/** A corrected game is likely to keep a name, the start of a word, its kickoff or its id. */
function keysOf({ home, away, time, game }: ReturnType<typeof withMatchKeys>) {
  const stems = `${home} ${away}`.split(' ').map((word) => word.slice(0, 4));
  return [...new Set([home, away, ...stems]), time, `id ${game.gameId}`];
}

/** Counts the teams that are the same, and those that nearly are, whoever is at home. */
function likeness(one: Sides, other: Sides) {
  const count = (test: (a: string, b: string) => boolean) =>
    [one.home, one.away].filter((a) => [other.home, other.away].some((b) => test(a, b))).length;
  return { same: count((a, b) => a === b), near: count(isAlike) };
}

/**
 * Pairs the games and rows that `matchGames` left over, where a row could be a game that was
 * respelled, given another opponent, or moved to the other venue. A person must confirm it.
 */
export function likelyGames<Game extends Matchable>(
  games: readonly Game[],
  rows: readonly FileGame[],
  covers: (game: Game) => boolean,
  league?: League,
): Map<Game, FileGame> {
  const keyed = rows
    .map((row) => withMatchKeys(row, league))
    .flatMap((row) => keysOf(row).map((key) => ({ ...row, key })));
  const byKey = groupBy(keyed, ({ key }) => key);

  const candidates = games.flatMap((game) => {
    const held = withMatchKeys(game, league);
    return keysOf(held)
      .flatMap((key) => nearestRows(held.time, byKey.get(key)))
      .flatMap((row) => {
        const [found, gap] = [row.game, Math.abs(row.time - held.time)];
        const { same, near } = likeness(held, row);
        // Only in baseball does one team often host another again.
        const hostsAgain = isAlike(row.home, held.home) && !findTeam('mlb', found.homeTeam);
        const moved =
          covers(game) || sameFixture(game, found) || hostsAgain || gap <= SAME_FORTNIGHT;
        // The surest grounds come first.
        const rank = [
          near === 2 && gap <= SAME_DAY,
          near === 2 && moved && gap <= A_YEAR_OUT,
          near > 0 && gap <= SAME_DAY,
          same > 0 && gap <= SAME_WEEKEND && !playsSeries(found),
          game.gameId === found.gameId && same < 2 && gap <= SAME_ROUND,
        ].indexOf(true);
        return rank < 0 ? [] : { game, found, rank, gap };
      });
  });
  return new Map(bestPairings(candidates).map(({ game, found }) => [game, found]));
}
