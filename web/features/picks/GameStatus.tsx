import { Lock } from 'lucide-react';
import type { GameView } from '#domain/protocol/pool-views.ts';
import { formatDate, formatTime } from '#domain/time/display.ts';
import { Countdown } from '#web/ui/Countdown.tsx';

export const kickoffOf = (game: Pick<GameView, 'gameTime' | 'timeConfirmed'>) =>
  game.timeConfirmed ? formatTime(game.gameTime) : `${formatDate(game.gameTime)}, time unconfirmed`;

export function GameStatus({ game, locked }: { game: GameView; locked: boolean }) {
  const { status, outcome, locksAt, awayScore, homeScore } = game;
  if (status === 'void') return 'Void';
  if (status === 'postponed') return 'Postponed';
  if (status === 'final') {
    const score = homeScore === null ? '' : ` ${awayScore}-${homeScore}`;
    return `Final${score}${outcome === 'draw' ? ', tied' : ''}`;
  }
  if (locked || !locksAt) {
    return (
      <span className="inline-flex items-center gap-1">
        <Lock /> Locked
      </span>
    );
  }
  return (
    <span>
      Locks in <Countdown to={locksAt} />
    </span>
  );
}
