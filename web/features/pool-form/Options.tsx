import { NFL_WEEKS, weekName, weekRange } from '#domain/pools/weeks.ts';
import { LEAGUE_TEAMS, type League } from '#domain/sports/teams.ts';
import { Options } from '#web/ui/fields.tsx';

export const NFL_WEEK_NAMES = weekRange(1, NFL_WEEKS).map(weekName);

/** A select must offer its current value, or opening the form would change it. */
export const withCurrent = (values: readonly string[], current: string | undefined) => [
  ...new Set([...values, ...(current ? [current] : [])]),
];

export const TEAM_LIST = 'league-teams';

/** Any input whose `list` is `TEAM_LIST` suggests these names. */
export const TeamNames = ({ league }: { league: League | undefined }) =>
  league && (
    <datalist id={TEAM_LIST}>
      <Options of={LEAGUE_TEAMS[league].map(({ name }) => name)} />
    </datalist>
  );
