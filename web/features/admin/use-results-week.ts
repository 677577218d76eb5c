import { useState } from 'react';
import type { PoolState } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';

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
