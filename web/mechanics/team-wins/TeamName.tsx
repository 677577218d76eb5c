import type { ReactNode } from 'react';
import { findTeam, type League } from '#domain/sports/teams.ts';

export function TeamName({
  team,
  league,
  children,
}: {
  team: string;
  league: League;
  children?: ReactNode;
}) {
  return (
    <div className="flex min-w-0 flex-1 items-center gap-2">
      <span
        className="h-8 w-1.5 shrink-0 rounded-full ring ring-edge/50"
        style={{ background: findTeam(league, team)?.color }}
      />
      <p className="grid min-w-0 text-xs leading-tight text-muted">
        <span className="text-sm font-bold text-ink sm:text-base">{team}</span>
        {children}
      </p>
    </div>
  );
}
