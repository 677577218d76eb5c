import { matchupName } from '#domain/pools/games.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Button } from '#web/ui/Button.tsx';
import { Options, SelectField } from '#web/ui/fields.tsx';
import { isComplete } from './board.ts';

export const MARKS = {
  pending: 'Statistics to come',
  complete: 'Statistics complete',
  postponed: 'Postponed',
  void: 'Void',
};

export type Mark = keyof typeof MARKS;

const isOff = (status: string): status is 'void' | 'postponed' =>
  status === 'void' || status === 'postponed';

export function savedMark(state: PoolState, game: GameView): Mark {
  if (isOff(game.status)) return game.status;
  return isComplete(state, game) ? 'complete' : 'pending';
}

export function marksBody(marked: [GameView, Mark][]) {
  const statuses = marked.filter(([game, mark]) => isOff(mark) || isOff(game.status));
  return {
    complete: Object.fromEntries(marked.map(([{ id }, mark]) => [id, mark === 'complete'])),
    gameResults: Object.fromEntries(
      statuses.map(([{ id }, mark]) => [id, isOff(mark) ? mark : 'pending']),
    ),
  };
}

interface GameMarksProps {
  games: GameView[];
  markOf: (game: GameView) => Mark;
  /** A game is ready once it has locked and has statistics. */
  isReady: (game: GameView) => boolean;
  onMark: (game: GameView, mark: Mark) => void;
}

export function GameMarks({ games, markOf, isReady, onMark }: GameMarksProps) {
  const waiting = games.filter((game) => markOf(game) === 'pending' && isReady(game));
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="font-bold">Games</h3>
        <Button
          size="small"
          disabled={waiting.length === 0}
          onClick={() => waiting.forEach((game) => onMark(game, 'complete'))}
        >
          Mark All Locked Games Complete
        </Button>
      </div>
      <p className="text-sm text-muted">Marking all leaves out any game that has no statistics.</p>
      <div className="grid items-end gap-3 sm:grid-cols-2">
        {games.map((game) => (
          <SelectField
            key={game.id}
            label={matchupName(game)}
            value={markOf(game)}
            onChange={({ target }) => onMark(game, target.value as Mark)}
          >
            <Options of={Object.entries(MARKS)} />
          </SelectField>
        ))}
      </div>
    </>
  );
}
