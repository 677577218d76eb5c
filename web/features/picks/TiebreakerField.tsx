import type { Ref } from 'react';
import { MAX_GUESS } from '#domain/pools/guess.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { formatNumber } from '#domain/text.ts';
import { TIEBREAKER } from '#web/live/picks/queue.ts';
import { TextField } from '#web/ui/fields.tsx';
import { isWholeNumber } from '#web/ui/is-whole-number.ts';
import { PickBadge } from './PickBadge.tsx';
import type { Saver } from './use-saver.ts';
import { useTyping } from './use-typing.ts';

interface TiebreakerFieldProps {
  pool: PoolView;
  saver: Saver;
  open: boolean;
  /** The advice is added to the hint while the field is open. */
  advice: string;
  ref?: Ref<HTMLInputElement>;
}

const isGuess = (text: string) => isWholeNumber(text, MAX_GUESS);

export const guessOf = (saver: Saver) => saver.chosenAt<{ guess: number }>(TIEBREAKER)?.guess;

/** A guess is sent when its field is left, since 142 passes through 14 and 1 as it is deleted. */
export function TiebreakerField({ pool, saver, open, advice, ref }: TiebreakerFieldProps) {
  const typed = useTyping<string>(saver, TIEBREAKER, open);
  const guess = guessOf(saver);
  const text = typed?.trim();
  const answer =
    pool.tiebreakerAnswer !== null && `The answer is ${formatNumber(pool.tiebreakerAnswer)}.`;

  function finish() {
    if (text === '') saver.type(TIEBREAKER, undefined);
    if (!text || !isGuess(text)) return;
    const number = Number(text);
    saver.choose([{ ...TIEBREAKER, choice: { guess: number }, sent: { tiebreakerPick: number } }]);
  }

  return (
    <div className="space-y-1.5">
      <TextField
        ref={ref}
        inputMode="numeric"
        enterKeyHint="done"
        autoComplete="off"
        label={`Tiebreaker: ${pool.tiebreakerQuestion}`}
        hint={['The nearest guess wins a tie.', open ? advice : answer].filter(Boolean).join(' ')}
        error={
          text && !isGuess(text)
            ? `A guess is a whole number, up to ${formatNumber(MAX_GUESS)}`
            : undefined
        }
        disabled={!open}
        value={typed ?? guess ?? ''}
        onChange={({ target }) => saver.type(TIEBREAKER, target.value)}
        onKeyDown={({ key }) => key === 'Enter' && finish()}
        // Going to another window blurs the field too, perhaps to look the number up.
        onBlur={() => document.hasFocus() && finish()}
      />
      <PickBadge saved={guess !== undefined} state={saver.stateOf(TIEBREAKER)} open={open} />
    </div>
  );
}
