import { api } from '#web/live/api.ts';
import { useAccount, type PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { usePages } from '#web/ui/Pager.tsx';

export const ENTRANTS_A_PAGE = 25;

/** Changes with each lock, each result and each save of my own. */
export function useGridVersion({ pool, leaderboard }: PoolState) {
  const mine = useAccount().state?.sheets?.[pool.id]?.version;
  return `${pool.lockedThrough} ${leaderboard.version} ${mine}`;
}

/** A page of the picks that I may see in one week. */
export function useGrid(state: PoolState, week: string | undefined) {
  const { pool } = state;
  const pages = usePages();
  const query = { week, cursor: pages.cursor, limit: ENTRANTS_A_PAGE };
  const load = useLoad(`${pool.id} ${week} ${pages.cursor}`, useGridVersion(state), () =>
    api('GET /api/pools/:id/picks/all', { params: { id: pool.id }, query }),
  );
  return { ...load, pages };
}
