import type { HeldPicks } from '#domain/pools/held-picks.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { useLoad } from '#web/live/use-load.ts';

/** The counts are undefined until they are known, and for as long as they are not `wanted`. */
export function usePickCounts({ id, version }: PoolView, wanted: boolean): HeldPicks | undefined {
  const load = async () =>
    wanted ? api('GET /api/pools/:id/pick-counts', { params: { id } }) : undefined;
  return useLoad(`${id} ${wanted}`, version, load).data;
}
