import { useLayoutEffect, useMemo, useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { sameValue } from '#domain/pools/merge.ts';
import { valuesOf, type StoredPool } from './edit-values.ts';
import { rebaseValues, type PreferredVersion } from './rebase-values.ts';
import type { PoolValues } from './values.ts';

interface Baseline {
  stored: StoredPool;
  values: PoolValues;
  /** The form is filled afresh with this, which may hold changes to `values`. */
  refill?: PoolValues;
}

/**
 * The baseline is the saved pool that the form's changes are measured from. Until something is
 * typed, it follows other people's changes. After that it takes them in only when asked.
 */
export function useEditBaseline(
  form: UseFormReturn<PoolValues>,
  { pool, games, board }: StoredPool,
) {
  const latest = useMemo(() => {
    const stored = { pool, games, board };
    return { stored, values: valuesOf(stored) };
  }, [pool, games, board]);
  const [baseline, setBaseline] = useState<Baseline>(latest);
  const stale = useMemo(() => !sameValue(baseline.values, latest.values), [baseline, latest]);

  useLayoutEffect(() => {
    if (!baseline.refill) return;
    form.reset(baseline.values, { keepFieldsRef: true });
    form.reset(baseline.refill, { keepFieldsRef: true, keepDefaultValues: true });
  }, [form, baseline]);

  const startAgain = () => setBaseline({ ...latest, refill: latest.values });
  if (stale && sameValue(form.getValues(), baseline.values)) startAgain();

  function mergeLatest(preferred: PreferredVersion) {
    const versions = { base: baseline.values, mine: form.getValues(), theirs: latest.values };
    setBaseline({ ...latest, refill: rebaseValues(versions, preferred) });
  }

  return { baseline: baseline.stored, stale, startAgain, mergeLatest };
}
