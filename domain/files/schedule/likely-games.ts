import { groupBy } from '../../collections.ts';
import type { FileGame } from '../../protocol/files.ts';
import { isMisspelling } from '../../sports/spelling.ts';
import { findTeam, type League } from '../../sports/teams.ts';
import { DAY } from '../../time/display.ts';
import {
  indexed,
  bestPairings,
  playsSeries,
  SAME_DAY,
  SAME_ROUND,
  sameFixture,
  type Matchable,
} from './match-games.ts';

type Sides = Record<'home' | 'away', string>;

/** Only this many of a team's nearest games are tried, which bounds the work. */
const CANDIDATES = 10;

const SAME_WEEKEND = 2 * DAY;
const SAME_FORTNIGHT = 14 * DAY;
const A_YEAR_OUT = 400 * DAY;

/** Matches `Gladbach` in `Borussia Mönchengladbach`, or `Ohio St` in `Ohio State Buckeyes`. */
const isWithin = (short: string, long: string) =>
  short.length >= 4 && short.split(' ').every((word) => long.includes(word));

const isAlike = (a: string, b: string) => isMisspelling(a, b) || isWithin(a, b) || isWithin(b, a);

/** A respelled name is likely to keep one of these. */
const stemsOf = ({ home, away }: Sides) => [
  home,
  away,
  ...`${home} ${away}`.split(' ').map((word) => word.slice(0, 4)),
];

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
  const entries = rows
    .map((row) => indexed(row, league))
    .flatMap((row) =>
      [...new Set(stemsOf(row)), row.time, `id ${row.game.gameId}`].map((key) => ({ key, row })),
    );
  const byKey = groupBy(entries, ({ key }) => key);

  const candidates = games.flatMap((game) => {
    const held = indexed(game, league);
    const gapTo = ({ time }: { time: number }) => Math.abs(time - held.time);
    const nearest = (key: string | number) =>
      (byKey.get(key) ?? [])
        .map(({ row }) => row)
        .toSorted((a, b) => gapTo(a) - gapTo(b))
        .slice(0, CANDIDATES);
    return [...new Set(stemsOf(held)), held.time, `id ${game.gameId}`]
      .flatMap(nearest)
      .flatMap((row) => {
        const [found, gap] = [row.game, gapTo(row)];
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
