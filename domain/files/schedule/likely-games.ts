import { groupBy } from '../../collections.ts';
import type { FileGame } from '../../protocol/files.ts';
import { isMisspelling } from '../../sports/spelling.ts';
import type { League } from '../../sports/teams.ts';
import {
  indexed,
  oneEach,
  playsSeries,
  SAME_DAY,
  SAME_ROUND,
  SAME_SEASON,
  sameFixture,
  type Matchable,
} from './match-games.ts';

type Sides = Record<'home' | 'away', string>;

/** How many of a team's nearest games are tried, which bounds the work. */
const CANDIDATES = 10;

/** How many of the teams are the same, and how many at least nearly, whoever is at home. */
function likeness(one: Sides, other: Sides) {
  const count = (test: (a: string, b: string) => boolean) =>
    [one.home, one.away].filter((a) => [other.home, other.away].some((b) => test(a, b))).length;
  return { same: count((a, b) => a === b), near: count(isMisspelling) };
}

/**
 * Pairs the games and rows that `matchGames` left over, where a row could be a game that has been
 * corrected: respelled, given another opponent, or moved to the other venue. A person must confirm it.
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
      [row.home, row.away, row.time, `id ${row.game.gameId}`].map((key) => ({ key, row })),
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
    return [held.home, held.away, held.time, `id ${game.gameId}`]
      .flatMap(nearest)
      .flatMap((row) => {
        const [found, gap] = [row.game, gapTo(row)];
        const { same, near } = likeness(held, row);
        // Outside the leagues that play series, one team seldom hosts another twice in a season.
        const moved =
          covers(game) ||
          sameFixture(game, found) ||
          (!playsSeries(found) && (gap <= SAME_ROUND || row.home === held.home));
        // The surest grounds first.
        const rank = [
          near === 2 && gap <= SAME_DAY,
          same > 0 && near === 2 && moved && gap <= SAME_SEASON,
          same > 0 && gap <= SAME_DAY,
          game.gameId === found.gameId && same < 2 && gap <= SAME_ROUND,
        ].indexOf(true);
        return rank < 0 ? [] : { game, found, rank, gap };
      });
  });
  return new Map(oneEach(candidates).map(({ game, found }) => [game, found]));
}
