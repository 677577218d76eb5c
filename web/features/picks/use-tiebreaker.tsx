import { countingGames, matchupName } from '#domain/pools/games.ts';
import { isEnded } from '#domain/pools/status.ts';
import type { GameView, PoolView } from '#domain/protocol/pool-views.ts';
import { formatNumber } from '#domain/text.ts';
import type { IsLocked } from '#web/live/clock.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { NumberField } from '#web/ui/fields.tsx';
import { useDraft } from './use-draft.ts';

export function guessHint({ tiebreakerAnswer }: PoolView, whileOpen: string | false) {
  const answer = tiebreakerAnswer !== null && `The answer is ${formatNumber(tiebreakerAnswer)}.`;
  return ['The nearest guess wins a tie.', whileOpen || answer].filter(Boolean).join(' ');
}

/** The guess that is saved with a sheet. Its field shows in the week of its game. */
export function useTiebreaker(
  { pool, games, me }: PoolState,
  shown: GameView[],
  { saved, busy }: { saved: number | null; busy: boolean },
  isLocked: IsLocked,
) {
  const isSaved = (_key: string, text: string) => text === String(saved);
  const draft = useDraft(`guess ${me?.entryId}`, busy ? undefined : isSaved);
  const game = countingGames(pool, games).find(({ isTiebreaker }) => isTiebreaker);
  const open = game !== undefined && !isLocked(game.locksAt) && !isEnded(pool.status);
  const typed = draft.get('guess');
  const change = typed && Number(typed) !== saved ? Number(typed) : undefined;
  const onShow = game !== undefined && shown.includes(game);
  return {
    open,
    change: open ? change : undefined,
    late: change !== undefined && isLocked(game?.locksAt ?? null),
    missing: open && onShow && saved === null,
    clear: draft.clear,
    field: onShow && (
      <NumberField
        label={`Tiebreaker: ${pool.tiebreakerQuestion}`}
        hint={guessHint(pool, open && `It locks with ${matchupName(game)}.`)}
        disabled={!open}
        value={(open ? typed : undefined) ?? saved ?? ''}
        onChange={({ target }) => draft.set('guess', target.value)}
        onBlur={({ target }) => target.value || draft.forget(['guess'])}
      />
    ),
  };
}
