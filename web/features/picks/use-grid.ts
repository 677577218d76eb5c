import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { usePages } from '#web/ui/Pager.tsx';

const ENTRANTS_A_PAGE = 25;

/** A page of the picks that I may see in one week, read again at each lock and each result. */
export function useGrid({ pool }: PoolState, week: string | undefined) {
  const pages = usePages();
  const query = { week, cursor: pages.cursor, limit: ENTRANTS_A_PAGE };
  const load = useLoad(`${pool.id} ${week} ${pages.cursor}`, pool.lockedThrough, () =>
    api('GET /api/pools/:id/picks/all', { params: { id: pool.id }, query }),
  );
  return { ...load, pages };
}
