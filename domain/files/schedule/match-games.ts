import { groupBy } from '../../collections.ts';
import type { Matchup } from '../../pools/games.ts';
import { weekNumber } from '../../pools/weeks.ts';
import type { FileGame } from '../../protocol/files.ts';
import { soccerKey } from '../../sports/soccer-names.ts';
import { findTeam, type League } from '../../sports/teams.ts';
import { DAY, HOUR } from '../../time/display.ts';

export interface Matchable extends Matchup {
  gameTime: string | Date;
  gameId?: string;
  week?: string | null;
  status?: string;
}

interface Pairing {
  found: FileGame;
  /** A file may have home and away the other way round, as happens at neutral venues. */
  reversed: boolean;
  /** Unless the kickoffs are within hours of each other, a person should check the pairing. */
  sameDay: boolean;
}

export const SAME_DAY = 12 * HOUR;
export const SAME_ROUND = 4 * DAY;
const SAME_SEASON = 200 * DAY;

const MAX_CANDIDATES = 10;

/** Only the few rows nearest in time are tried for a game, which bounds the work. */
export function nearestRows<Row extends { time: number }>(time: number, rows: Row[] = []) {
  const gapTo = (row: Row) => Math.abs(row.time - time);
  return rows.toSorted((a, b) => gapTo(a) - gapTo(b)).slice(0, MAX_CANDIDATES);
}

export function withMatchKeys<Game extends Matchable>(game: Game, league: League | undefined) {
  const key = (team: string) => soccerKey(findTeam(league, team)?.name ?? team);
  const [home, away] = [key(game.homeTeam), key(game.awayTeam)];
  const teams = [home, away].toSorted().join('\n');
  return { game, home, away, teams, time: new Date(game.gameTime).getTime() };
}

/** In these leagues the same teams meet day after day, so a near date proves little. */
export const playsSeries = ({ homeTeam }: Matchup) =>
  (['nba', 'mlb'] as const).some((league) => findTeam(league, homeTeam));

export function sameFixture(game: Matchable, found: FileGame) {
  if (!found.weekStated) return false;
  const number = weekNumber(found.week);
  if (number === null) return game.gameId === found.gameId && !playsSeries(found);
  return game.gameId === found.gameId || number === weekNumber(game.week ?? '');
}

export function coverageOf(fileGames: readonly FileGame[]) {
  const times = fileGames.map(({ gameTime }) => Date.parse(gameTime));
  const [from, until] = [Math.min(...times), Math.max(...times)];
  return ({ gameTime }: Pick<Matchable, 'gameTime'>) => {
    const time = new Date(gameTime).getTime();
    return time >= from && time <= until;
  };
}

/** Keeps the best candidates, using each game and each row once. */
export function bestPairings<
  Candidate extends { game: object; found: FileGame; rank: number; gap: number },
>(candidates: Candidate[]) {
  const [games, rows] = [new Set<object>(), new Set<FileGame>()];
  return candidates
    .toSorted((a, b) => a.rank - b.rank || a.gap - b.gap)
    .filter(
      ({ game, found }) =>
        !games.has(game) && !rows.has(found) && games.add(game) && rows.add(found),
    );
}

/**
 * Finds games in a file, by teams and then by the nearest kickoff. Each row is used once, so pass
 * every game and every row, or another meeting of the same teams may be taken for a missing one.
 */
export function matchGames<Game extends Matchable>(
  games: readonly Game[],
  fileGames: readonly FileGame[],
  league?: League,
): Map<Game, Pairing> {
  const rows = fileGames.map((game) => withMatchKeys(game, league));
  const byTeams = groupBy(rows, ({ teams }) => teams);
  const covers = coverageOf(fileGames);

  const candidates = games.flatMap((game) => {
    const { home, teams, time } = withMatchKeys(game, league);
    // A file that covers a game's day and lacks it there has moved it.
    const vacated = covers(game) || game.status === 'postponed';
    return nearestRows(time, byTeams.get(teams)).flatMap((row) => {
      const { game: found } = row;
      const [gap, reversed] = [Math.abs(row.time - time), row.home !== home];
      const sameDay = gap <= SAME_DAY;
      const series = playsSeries(found);
      // The surest grounds come first.
      const rank = [
        sameDay,
        gap <= SAME_SEASON && sameFixture(game, found),
        gap <= SAME_ROUND && (vacated || !series),
        gap <= SAME_SEASON && vacated && (!series || game.gameId === found.gameId),
      ].indexOf(true);
      if (rank < 0 || (reversed && !sameDay)) return [];
      return { game, found, rank, gap, reversed, sameDay };
    });
  });

  return new Map(bestPairings(candidates).map((pairing) => [pairing.game, pairing]));
}

export interface MatchedScore<Game> extends Pick<Pairing, 'found' | 'sameDay'> {
  game: Game;
  homeScore: number;
  awayScore: number;
}

/** The scores come in the order of `games`, with home and away as those games have them. */
export function matchScores<Game extends Matchable>(
  games: readonly Game[],
  fileGames: readonly FileGame[],
  league?: League,
): MatchedScore<Game>[] {
  const pairs = matchGames(games, fileGames, league);
  return games.flatMap((game) => {
    const pairing = pairs.get(game);
    if (!pairing) return [];
    const { found, reversed, sameDay } = pairing;
    const { homeScore: home, awayScore: away } = found;
    if (home === null || away === null) return [];
    const [homeScore, awayScore] = reversed ? [away, home] : [home, away];
    return { game, found, sameDay, homeScore, awayScore };
  });
}
