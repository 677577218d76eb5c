import type { Ref } from 'react';
import { MAX_GUESS } from '#domain/pools/guess.ts';
import { formatNumber } from '#domain/text.ts';
import { TIEBREAKER, weekTiebreaker } from '#web/live/picks/queue.ts';
import { TextField } from '#web/ui/fields.tsx';
import { isWholeNumber } from '#web/ui/is-whole-number.ts';
import { PickBadge } from './PickBadge.tsx';
import type { Saver } from './use-saver.ts';
import { useTyping } from './use-typing.ts';

interface TiebreakerFieldProps {
  question: string | null;
  answer: number | null;
  /** With a week, this is that week's tiebreaker and not the season's. */
  week?: string;
  saver: Saver;
  open: boolean;
  /** The advice is added to the hint while the field is open. */
  advice: string;
  ref?: Ref<HTMLInputElement>;
}

const isGuess = (text: string) => isWholeNumber(text, MAX_GUESS);

const targetOf = (week: string | undefined) =>
  week === undefined ? TIEBREAKER : weekTiebreaker(week);

export const guessOf = (saver: Saver, week?: string) =>
  saver.chosenAt<{ guess: number }>(targetOf(week))?.guess;

/** A guess is sent when its field is left, since 142 passes through 14 and 1 as it is deleted. */
export function TiebreakerField(props: TiebreakerFieldProps) {
  const { question, week, saver, open, advice, ref } = props;
  const target = targetOf(week);
  const typed = useTyping<string>(saver, target, open);
  const guess = guessOf(saver, week);
  const text = typed?.trim();
  const answer = props.answer !== null && `The answer is ${formatNumber(props.answer)}.`;

  function finish() {
    if (text === '') saver.type(target, undefined);
    if (!text || !isGuess(text)) return;
    const number = Number(text);
    const sent =
      week === undefined ? { tiebreakerPick: number } : { weekTiebreakers: { [week]: number } };
    saver.choose([{ ...target, choice: { guess: number }, sent }]);
  }

  return (
    <div className="space-y-1.5">
      <TextField
        ref={ref}
        inputMode="numeric"
        enterKeyHint="done"
        autoComplete="off"
        label={`${week === undefined ? 'Tiebreaker' : `${week} tiebreaker`}: ${question}`}
        hint={['The nearest guess wins a tie.', open ? advice : answer].filter(Boolean).join(' ')}
        error={
          text && !isGuess(text)
            ? `A guess is a whole number, up to ${formatNumber(MAX_GUESS)}`
            : undefined
        }
        disabled={!open}
        value={typed ?? guess ?? ''}
        onChange={(event) => saver.type(target, event.target.value)}
        onKeyDown={({ key }) => key === 'Enter' && finish()}
        // Going to another window blurs the field too, perhaps to look the number up.
        onBlur={() => document.hasFocus() && finish()}
      />
      <PickBadge saved={guess !== undefined} state={saver.stateOf(target)} open={open} />
    </div>
  );
}
