import { api } from '#web/live/api.ts';
import { useAccount, type PoolState } from '#web/live/hooks.ts';
import { usePagedLoad } from '#web/ui/Pager.tsx';

export const ENTRANTS_PER_PAGE = 25;

/** The version changes with each lock, each result and each save of my own. */
export function useGridVersion({ pool, leaderboard }: PoolState) {
  const mine = useAccount().state?.sheets?.[pool.id]?.version;
  return `${pool.lockedThrough} ${leaderboard.version} ${mine}`;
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
