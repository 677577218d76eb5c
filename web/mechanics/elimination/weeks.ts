import {
  weeksOfPool,
  type WeekOption,
  type WeekRecord,
} from '#domain/mechanics/elimination/weeks.ts';
import { useIsLocked } from '#web/live/clock.ts';
import type { PoolState } from '#web/live/hooks.ts';

type Board = { weeks?: (Omit<WeekRecord, 'lockedAt'> & { lockedAt: string | null })[] } | null;

const toDate = (time: string | null) => (time ? new Date(time) : null);

export function weeksIn({ pool, games, board }: PoolState) {
  const records = ((board as Board)?.weeks ?? []).map((week) => ({
    ...week,
    lockedAt: toDate(week.lockedAt),
  }));
  return weeksOfPool(
    pool,
    games.map((view) => ({ ...view, locksAt: toDate(view.locksAt), view })),
    records,
  );
}

export type SurvivorWeek = ReturnType<typeof weeksIn>[number];
export type TeamOption = SurvivorWeek['options'] extends Map<string, infer Value> ? Value : never;

export function useWeeks(state: PoolState) {
  const passed = useIsLocked(state.pool, state.games);
  const isLocked = ({ locksAt }: WeekOption<unknown>) => passed(locksAt?.toISOString() ?? null);
  const isOpen = (option: WeekOption<unknown>) =>
    option.locksAt ? !isLocked(option) : !option.game;
  return { weeks: weeksIn(state), isLocked, isOpen };
}
