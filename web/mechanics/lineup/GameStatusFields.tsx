import { matchupName } from '#domain/pools/games.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Button } from '#web/ui/Button.tsx';
import { Options, SelectField } from '#web/ui/fields.tsx';
import { isComplete } from './board.ts';

export const STATUS_NAMES = {
  pending: 'Statistics to come',
  complete: 'Statistics complete',
  postponed: 'Postponed',
  void: 'Void',
};

export type StatisticsStatus = keyof typeof STATUS_NAMES;

const isOff = (status: string): status is 'void' | 'postponed' =>
  status === 'void' || status === 'postponed';

export function savedStatus(state: PoolState, game: GameView): StatisticsStatus {
  if (isOff(game.status)) return game.status;
  return isComplete(state, game) ? 'complete' : 'pending';
}

export function statusBody(marked: [GameView, StatisticsStatus][]) {
  const statuses = marked.filter(([game, chosen]) => isOff(chosen) || isOff(game.status));
  return {
    complete: Object.fromEntries(marked.map(([{ id }, chosen]) => [id, chosen === 'complete'])),
    gameResults: Object.fromEntries(
      statuses.map(([{ id }, chosen]) => [id, isOff(chosen) ? chosen : 'pending']),
    ),
  };
}

interface GameStatusFieldsProps {
  games: GameView[];
  statusOf: (game: GameView) => StatisticsStatus;
  /** A game is ready once it has locked and has statistics. */
  isReady: (game: GameView) => boolean;
  onStatus: (game: GameView, chosen: StatisticsStatus) => void;
}

export function GameStatusFields({ games, statusOf, isReady, onStatus }: GameStatusFieldsProps) {
  const waiting = games.filter((game) => statusOf(game) === 'pending' && isReady(game));
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="font-bold">Games</h3>
        <Button
          size="small"
          disabled={waiting.length === 0}
          onClick={() => waiting.forEach((game) => onStatus(game, 'complete'))}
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
            value={statusOf(game)}
            onChange={({ target }) => onStatus(game, target.value as StatisticsStatus)}
          >
            <Options of={Object.entries(STATUS_NAMES)} />
          </SelectField>
        ))}
      </div>
    </>
  );
}
