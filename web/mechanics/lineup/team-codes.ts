import type { Player } from '#domain/mechanics/lineup/players.ts';
import type { Matchup } from '#domain/pools/games.ts';
import { findTeam } from '#domain/sports/teams.ts';

export const teamCode = (team: string) => findTeam('nfl', team)?.code ?? team;

export const opponentOf = ({ team }: Player, { homeTeam, awayTeam }: Matchup) =>
  teamCode(homeTeam) === teamCode(team) ? `vs ${teamCode(awayTeam)}` : `@ ${teamCode(homeTeam)}`;

/** This gives `PHI vs DAL`, or the game's own two teams if his is not one of them. */
export function teamInGame(player: Player, game: Matchup | undefined) {
  const own = teamCode(player.team);
  if (!game) return own;
  const sides = [game.awayTeam, game.homeTeam].map(teamCode);
  return sides.includes(own) ? `${own} ${opponentOf(player, game)}` : sides.join(' @ ');
}
