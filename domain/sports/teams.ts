import { foldName } from '../text.ts';
import { MLB_TEAMS } from './mlb-teams.ts';
import { NBA_TEAMS } from './nba-teams.ts';
import { NFL_TEAMS } from './nfl-teams.ts';
import type { Team } from './team.ts';

export type League = 'nfl' | 'nba' | 'mlb';

export const LEAGUE_TEAMS: Record<League, Team[]> = {
  nfl: NFL_TEAMS,
  nba: NBA_TEAMS,
  mlb: MLB_TEAMS,
};

const BY_SPELLING = new Map(
  Object.entries(LEAGUE_TEAMS).flatMap(([league, teams]) =>
    teams.flatMap((team) =>
      [team.code, team.name, team.nickname, ...team.aliases].map(
        (spelling) => [`${league}:${foldName(spelling)}`, team] as const,
      ),
    ),
  ),
);

export const findTeam = (league: League | undefined, spelling: string) =>
  league && BY_SPELLING.get(`${league}:${foldName(spelling)}`);

// Stored picks and games mostly hold full names, and folding one is slow enough to show.
const FULL_NAME_KEYS = new Map(
  Object.values(LEAGUE_TEAMS)
    .flat()
    .map(({ name }) => [name, foldName(name)]),
);

/** All the spellings of one team share a key. A team that the league lacks goes by its name. */
export const teamKey = (league: League | undefined, spelling: string) =>
  FULL_NAME_KEYS.get(spelling) ?? foldName(findTeam(league, spelling)?.name ?? spelling);

export const leagueNamed = (name: string) =>
  (['nfl', 'nba', 'mlb'] as const).find((league) => league === name);
