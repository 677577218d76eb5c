import { groupBy } from '../collections.ts';
import type { FieldErrors } from '../problem.ts';
import { teamKey, type League } from '../sports/teams.ts';
import { matchupName, type Matchup } from './games.ts';
import { withoutRepeats } from './schedule.ts';

type Listed = Matchup & { gameId: string; week: string; gameTime: Date | string };

interface RepeatContext {
  league: League | undefined;
  /** A pair that is already among these is left alone. */
  stored?: readonly Listed[];
  /** Only the forms set this. A program may list one meeting twice in a week, under two ids. */
  evenInOneWeek?: boolean;
}

/** Finds a game that is listed twice at one kickoff, whichever team is called the home team. */
export function repeatedGameFaults(
  games: readonly Listed[],
  { league, stored = [], evenInOneWeek = false }: RepeatContext,
): FieldErrors {
  const meetingOf = ({ gameTime, awayTeam, homeTeam }: Listed) =>
    JSON.stringify([
      gameTime,
      [awayTeam, homeTeam].map((team) => teamKey(league, team)).toSorted(),
    ]);
  const placeOf = (game: Listed) => JSON.stringify([game.gameId, game.week, meetingOf(game)]);
  const storedPlaces = new Set(stored.map(placeOf));
  const named = withoutRepeats(games).filter(({ awayTeam, homeTeam }) => awayTeam && homeTeam);

  const faults: FieldErrors = {};
  for (const same of groupBy(named, meetingOf).values()) {
    const clashes = (a: Listed, b: Listed) => a !== b && (evenInOneWeek || a.week !== b.week);
    const repeat = same.findLast(
      (game) => !storedPlaces.has(placeOf(game)) && same.some((other) => clashes(game, other)),
    );
    const first = repeat && same.find((other) => clashes(repeat, other));
    if (!first) continue;
    faults[`games.${games.indexOf(repeat)}.gameTime`] =
      `${matchupName(first)} is already in ${first.week} at that kickoff`;
  }
  return faults;
}
