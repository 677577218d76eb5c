import { useLayoutEffect, useMemo, useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { sameValue } from '#domain/pools/merge.ts';
import { valuesOf, type Stored } from './edit-values.ts';
import { rebaseValues, type Winner } from './rebase-values.ts';
import type { PoolValues } from './values.ts';

interface Opened {
  stored: Stored;
  values: PoolValues;
  /** The form is filled afresh with this, which may hold changes to `values`. */
  refill?: PoolValues;
}

/**
 * The baseline is the saved pool that the form's changes are measured from. Until something is
 * typed, it follows other people's changes. After that it takes them in only when asked.
 */
export function useOpenedPool(form: UseFormReturn<PoolValues>, { pool, games, board }: Stored) {
  const latest = useMemo(() => {
    const stored = { pool, games, board };
    return { stored, values: valuesOf(stored) };
  }, [pool, games, board]);
  const [opened, setOpened] = useState<Opened>(latest);
  const stale = useMemo(() => !sameValue(opened.values, latest.values), [opened, latest]);

  useLayoutEffect(() => {
    if (!opened.refill) return;
    form.reset(opened.values, { keepFieldsRef: true });
    form.reset(opened.refill, { keepFieldsRef: true, keepDefaultValues: true });
  }, [form, opened]);

  const startAgain = () => setOpened({ ...latest, refill: latest.values });
  if (stale && sameValue(form.getValues(), opened.values)) startAgain();

  function takeIn(winner: Winner) {
    const versions = { base: opened.values, mine: form.getValues(), theirs: latest.values };
    setOpened({ ...latest, refill: rebaseValues(versions, winner) });
  }

  return { opened: opened.stored, stale, startAgain, takeIn };
}
