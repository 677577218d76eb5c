import { useNavigate, useSearch } from '@tanstack/react-router';
import { useState } from 'react';
import type { PoolState } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { Options, SelectField } from '#web/ui/fields.tsx';

/** Unless the address names a week, this starts at the first that lacks a result, and stays. */
export function useResultsWeek(state: PoolState | undefined) {
  const slots = state ? screensOf(state.pool).slots(state) : [];
  const weeks = [...new Set(slots.map(({ week }) => week))];
  const navigate = useNavigate();
  const asked = useSearch({ strict: false }).week;
  const [start, setStart] = useState<{ poolId: string; week: string }>();
  const started = start?.poolId === state?.pool.id ? start?.week : undefined;
  const held = [asked, started].find((week) => week !== undefined && weeks.includes(week));
  const week = held ?? slots.find(({ decided }) => !decided)?.week ?? weeks.at(-1) ?? '';
  if (state && week && !held) setStart({ poolId: state.pool.id, week });

  // The week is kept in the address, so that `LeaveGuard` asks before unsent results are lost.
  const setWeek = (next: string) =>
    void navigate({
      to: '.',
      search: (search) => ({ ...search, week: next }),
      replace: true,
      resetScroll: false,
    });
  return { weeks, week, setWeek };
}

export const ResultsWeek = ({ weeks, week, setWeek }: ReturnType<typeof useResultsWeek>) => (
  <SelectField label="Week" value={week} onChange={({ target }) => setWeek(target.value)}>
    {weeks.length === 0 && (
      <option value="" disabled>
        No weeks available
      </option>
    )}
    <Options of={weeks} />
  </SelectField>
);
