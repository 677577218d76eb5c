import type { ReactNode } from 'react';
import { findTeam, type League } from '#domain/sports/teams.ts';
import { TeamStripe } from '#web/features/picks/TeamStripe.tsx';

interface TeamNameProps {
  team: string;
  league: League;
  /** The children go under the name. Without them, the city goes over the nickname. */
  children?: ReactNode;
}

export function TeamName({ team, league, children }: TeamNameProps) {
  const name = children ? team : (findTeam(league, team)?.nickname ?? team);
  return (
    <div className="flex min-w-0 flex-1 items-center gap-2">
      <TeamStripe league={league} team={team} />
      <p className="grid min-w-0 text-xs leading-tight text-muted">
        {team.slice(0, -name.length)}
        <span className="text-sm font-bold text-ink sm:text-base">{name}</span>
        {children}
      </p>
    </div>
  );
}
