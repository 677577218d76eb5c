import { clsx } from 'clsx';
import type { Outcome } from '#domain/pools/games.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import type { League } from '#domain/sports/teams.ts';
import { TeamButton } from './TeamButton.tsx';

interface OutcomeButtonsProps {
  game: GameView;
  league?: League | undefined;
  offersDraw: boolean;
  chosen: Outcome | undefined;
  disabled: boolean;
  onChoose: (outcome: Outcome) => void;
}

export function OutcomeButtons({
  game,
  league,
  offersDraw,
  chosen,
  disabled,
  onChoose,
}: OutcomeButtonsProps) {
  const button = (outcome: Outcome, team: string) => (
    <TeamButton
      team={team}
      league={league}
      note={game.outcome === outcome && outcome !== 'draw' && 'Winner'}
      selected={chosen === outcome}
      disabled={disabled}
      onClick={() => onChoose(outcome)}
    />
  );
  return (
    <div
      className={clsx(
        'grid gap-1.5',
        offersDraw ? 'grid-cols-[1fr_5.25rem_1fr]' : 'grid-cols-[1fr_auto_1fr]',
      )}
    >
      {button('away', game.awayTeam)}
      {offersDraw ? (
        button('draw', 'Draw')
      ) : (
        <span className="self-center text-xs text-muted">@</span>
      )}
      {button('home', game.homeTeam)}
    </div>
  );
}
