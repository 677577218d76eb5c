import { Lock } from 'lucide-react';
import { scoreInOrder } from '#domain/pools/games.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import { formatGameDay, formatTime } from '#domain/time/display.ts';
import { usePool } from '#web/live/hooks.ts';
import { Countdown } from '#web/ui/Countdown.tsx';

export const kickoffOf = (game: Pick<GameView, 'gameTime' | 'timeConfirmed'>) =>
  game.timeConfirmed
    ? formatTime(game.gameTime)
    : `${formatGameDay(game.gameTime)}, time unconfirmed`;

function LiveStatus({ game }: { game: GameView }) {
  const score = usePool(game.poolId).state?.live.scores.find(({ id }) => id === game.id);
  return (
    <span className="font-semibold text-red">
      Live{score && ` ${scoreInOrder(game, score)} · ${score.detail}`}
    </span>
  );
}

export function GameStatus({ game, locked }: { game: GameView; locked: boolean }) {
  const { status, outcome, locksAt, homeScore } = game;
  if (status === 'live') return <LiveStatus game={game} />;
  if (status === 'void') return 'Void';
  if (status === 'postponed') return 'Postponed';
  if (status === 'final') {
    const score = homeScore === null ? '' : ` ${scoreInOrder(game, game)}`;
    return `Final${score}${outcome === 'draw' ? ', tied' : ''}`;
  }
  if (locked || !locksAt) {
    return (
      <span className="inline-flex items-baseline gap-1">
        <Lock className="self-center" /> Locked
      </span>
    );
  }
  return (
    <span>
      Locks in <Countdown to={locksAt} />
    </span>
  );
}
