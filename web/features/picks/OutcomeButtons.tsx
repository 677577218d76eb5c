import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { rightPick } from '#domain/mechanics/winner-pick/scoring.ts';
import { matchupParts, sidesInOrder, type Outcome } from '#domain/pools/games.ts';
import { lineFor } from '#domain/pools/lines.ts';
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
  /** This is drawn under each team, but only in a layout that has a draw button. */
  under?: (side: 'away' | 'home') => ReactNode;
}

function noteFor(game: GameView, side: 'home' | 'away') {
  const right = rightPick(game);
  if (game.spread === null) return right === side && 'Winner';
  const verdict = game.outcome && (right ? right === side && 'covered' : 'push');
  return [lineFor(side, game.spread), verdict].filter(Boolean).join(', ');
}

export function OutcomeButtons({
  game,
  league,
  offersDraw,
  chosen,
  disabled,
  onChoose,
  under,
}: OutcomeButtonsProps) {
  const right = rightPick(game);
  const [first, second] = sidesInOrder(game);
  const button = (outcome: Outcome, team: string) => (
    <TeamButton
      team={team}
      league={league}
      note={outcome !== 'draw' && noteFor(game, outcome)}
      slim={outcome === 'draw'}
      selected={chosen === outcome}
      lost={Boolean(right) && right !== outcome}
      disabled={disabled}
      onClick={() => onChoose(outcome)}
    />
  );
  // The teams stack where their names would not fit side by side, as on a phone's confidence list.
  // With a score under each they never do, since its team is all that labels a score.
  return (
    <div className={clsx('space-y-1.5', !under && '@container/outcomes')}>
      <div className="grid grid-cols-[1fr_auto_1fr] gap-1 @max-2xs/outcomes:grid-cols-1">
        {button(first, game[`${first}Team`])}
        <span className="self-center text-xs text-muted @max-2xs/outcomes:pl-2.5 @max-2xs/outcomes:leading-3">
          {' '}
          {matchupParts(game)[1]}{' '}
        </span>
        {button(second, game[`${second}Team`])}
      </div>
      {offersDraw && (
        <div className="@container/scores flex flex-wrap justify-between gap-1">
          {under?.(first)}
          <div className="flex flex-1 @max-2xs/scores:order-last @max-2xs/scores:basis-full">
            {button('draw', 'Draw')}
          </div>
          {under?.(second)}
        </div>
      )}
    </div>
  );
}
