import type { Fixture, Replaceable } from '../../fixtures/fixture.ts';
import { teamKey } from '../../sports/teams.ts';
import { DAY } from '../../time/display.ts';
import { possibleLengths, type Series } from './series.ts';

const keyOf = (team: string) => teamKey('mlb', team);

export function seriesResultFrom(
  all: readonly Series[],
  fixture: Fixture,
  replaceable: Replaceable,
) {
  const { seriesWon, homeTeam, awayTeam, gameTime } = fixture;
  if (!seriesWon) return undefined;
  const playing = [homeTeam, awayTeam].map(keyOf);
  const series = all.find(
    (one) =>
      (one.winnerTeam === null || replaceable(one.id)) &&
      [one.team1, one.team2].every((team) => playing.includes(keyOf(team))) &&
      possibleLengths(one.seriesFormat).includes(seriesWon.games) &&
      // The same clubs may have met in another year.
      Math.abs(gameTime.getTime() - one.locksAt.getTime()) < 30 * DAY,
  );
  if (!series) return undefined;
  const seriesWinner = [series.team1, series.team2].find(
    (team) => keyOf(team) === keyOf(seriesWon.winner),
  );
  const seriesResults = { [series.id]: { seriesWinner, gamesInSeries: seriesWon.games } };
  return { body: { seriesResults }, subjects: [series.id] };
}
