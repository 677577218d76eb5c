import { NFL_WEEKS, weekName, weekRange } from '#domain/pools/weeks.ts';
import { LEAGUE_TEAMS, type League } from '#domain/sports/teams.ts';

export const NFL_WEEK_NAMES = weekRange(1, NFL_WEEKS).map(weekName);

/** Always includes the current value, so that opening a form never changes it. */
export function Options({
  values,
  current,
}: {
  values: readonly string[];
  current?: string | undefined;
}) {
  return [...new Set([...values, ...(current ? [current] : [])])].map((value) => (
    <option key={value}>{value}</option>
  ));
}

export const TEAM_LIST = 'league-teams';

/** Suggests a league's teams in any input whose `list` is `TEAM_LIST`. */
export const TeamNames = ({ league }: { league: League | undefined }) =>
  league && (
    <datalist id={TEAM_LIST}>
      <Options values={LEAGUE_TEAMS[league].map(({ name }) => name)} />
    </datalist>
  );
