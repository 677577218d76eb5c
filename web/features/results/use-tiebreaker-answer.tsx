import type { PoolView } from '#domain/protocol/pool-views.ts';
import { NumberField } from '#web/ui/fields.tsx';
import { isWholeNumber } from '#web/ui/is-whole-number.ts';
import { useResultDraft } from './use-result-draft.ts';

const KEY = 'answer';
const MAX_ANSWER = 1_000_000;

export function useTiebreakerAnswer(
  pool: Pick<PoolView, 'tiebreakerQuestion' | 'tiebreakerAnswer'>,
  hint?: string,
) {
  const saved = String(pool.tiebreakerAnswer ?? '');
  const draft = useResultDraft(() => ({
    name: 'Tiebreaker answer',
    saved,
    inWords: (answer: string) => answer || 'no answer',
  }));
  const text = draft.typed.get(KEY) ?? saved;
  const typed = text !== saved && text !== '';
  const fault =
    typed && !isWholeNumber(text, MAX_ANSWER)
      ? 'The tiebreaker answer is a whole number from 0 to 1,000,000'
      : undefined;
  return {
    draft,
    fault,
    /** The answer is undefined here unless it differs from the saved one. */
    changed: typed ? Number(text) : undefined,
    missing: text === '' ? 'Please enter the tiebreaker answer' : undefined,
    field: (
      <NumberField
        label={`Tiebreaker answer: ${pool.tiebreakerQuestion}`}
        hint={hint}
        error={fault}
        value={text}
        onChange={({ target }) => draft.set(KEY, target.value)}
      />
    ),
  };
}
