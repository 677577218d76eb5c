import { foldName } from '../text.ts';
import { NFL_TEAMS } from './nfl-teams.ts';

export interface Team {
  code: string;
  name: string;
  nickname: string;
  color: string;
  aliases: string[];
}

export type League = 'nfl';

export const LEAGUE_TEAMS: Record<League, Team[]> = { nfl: NFL_TEAMS };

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

/** Equal for every spelling of one team. A team that the league lacks is known by its name. */
export const teamKey = (league: League | undefined, spelling: string) =>
  foldName(findTeam(league, spelling)?.name ?? spelling);
