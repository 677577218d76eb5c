import { useState } from 'react';
import type { PoolState } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { SelectField } from '#web/ui/fields.tsx';

/** Starts at the first week that lacks a result, and then stays where it is. */
export function useResultsWeek(state: PoolState | undefined) {
  const slots = state ? screensOf(state.pool).slots(state) : [];
  const weeks = [...new Set(slots.map(({ week }) => week))];
  const [chosen, choose] = useState<{ poolId: string | undefined; week: string }>();
  const setWeek = (week: string) => choose({ poolId: state?.pool.id, week });
  const held =
    chosen?.poolId === state?.pool.id && chosen && weeks.includes(chosen.week)
      ? chosen.week
      : undefined;
  const week = held ?? slots.find(({ decided }) => !decided)?.week ?? weeks.at(-1) ?? '';
  if (week && !held) setWeek(week);
  return { weeks, week, setWeek };
}

export const ResultsWeek = ({ weeks, week, setWeek }: ReturnType<typeof useResultsWeek>) => (
  <SelectField label="Week" value={week} onChange={({ target }) => setWeek(target.value)}>
    {weeks.length === 0 && (
      <option value="" disabled>
        No weeks available
      </option>
    )}
    {weeks.map((option) => (
      <option key={option}>{option}</option>
    ))}
  </SelectField>
);
