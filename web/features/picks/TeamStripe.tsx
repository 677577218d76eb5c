import { clsx } from 'clsx';
import { findTeam, type League } from '#domain/sports/teams.ts';

interface TeamStripeProps {
  league: League | undefined;
  team: string;
  className?: string;
}

export function TeamStripe({ league, team, className = 'h-8 w-1.5' }: TeamStripeProps) {
  const background = findTeam(league, team)?.color;
  return (
    background && (
      <span
        className={clsx('shrink-0 rounded-full ring ring-edge/50', className)}
        style={{ background }}
      />
    )
  );
}
