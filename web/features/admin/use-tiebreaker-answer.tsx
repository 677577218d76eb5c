import { useState } from 'react';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { NumberField } from '#web/ui/fields.tsx';

export function useTiebreakerAnswer(pool: PoolView, hint?: string) {
  const [typed, setTyped] = useState<string>();
  const text = typed ?? String(pool.tiebreakerAnswer ?? '');
  return {
    /** Undefined unless it differs from the saved one. */
    changed: text !== '' && Number(text) !== pool.tiebreakerAnswer ? Number(text) : undefined,
    missing: text === '' ? 'Please enter the tiebreaker answer' : undefined,
    clear: () => setTyped(undefined),
    field: (
      <NumberField
        label={`Tiebreaker answer: ${pool.tiebreakerQuestion}`}
        hint={hint}
        value={text}
        onChange={({ target }) => setTyped(target.value)}
      />
    ),
  };
}
