import type { Player } from '#domain/mechanics/lineup/players.ts';
import type { Matchup } from '#domain/pools/games.ts';
import { findTeam } from '#domain/sports/teams.ts';

export const teamCode = (team: string) => findTeam('nfl', team)?.code ?? team;

export const opponentOf = ({ team }: Player, { homeTeam, awayTeam }: Matchup) =>
  teamCode(homeTeam) === teamCode(team) ? `vs ${teamCode(awayTeam)}` : `@ ${teamCode(homeTeam)}`;
