import { api } from '#web/live/api.ts';
import { useSheetUpdates, type PoolState } from '#web/live/hooks.ts';
import { usePagedLoad } from '#web/ui/Pager.tsx';

export const ENTRANTS_PER_PAGE = 25;

/** The version changes with each lock, each result and each save of my own. */
export function useGridVersion(state: PoolState) {
  const sheetVersion = useSheetUpdates(state)?.version;
  return `${state.pool.lockedThrough} ${state.leaderboard.version} ${sheetVersion}`;
}

export function useGrid(state: PoolState, week: string | undefined) {
  const params = { id: state.pool.id };
  return usePagedLoad(`${params.id} ${week}`, useGridVersion(state), (cursor) =>
    api('GET /api/pools/:id/picks/all', {
      params,
      query: { week, cursor, limit: ENTRANTS_PER_PAGE },
    }),
  );
}
