import type { PoolView, StandingView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { useLoad } from '#web/live/use-load.ts';

/** The offer changes only with a lock or a result, so it is read again only then. */
export const useRebuyStatus = (pool: PoolView, { userId, entryId }: StandingView) =>
  useLoad(entryId, `${pool.lockedThrough} ${pool.status}`, () =>
    api('GET /api/pools/:id/rebuy-status/:userId', {
      params: { id: pool.id, userId },
      query: { entryId },
    }),
  );
