import type { MoneySite } from '#server/money/site.ts';
import type { SportsSite } from '#server/sports/site.ts';
import type { LoadedPoolCache } from './picks/pool-cache.ts';
import type { SheetQueue } from './picks/sheet-queue.ts';
import type { PoolCounts } from './records/counts.ts';
import type { Standings } from './standings/standings.ts';

export interface PoolsSite extends MoneySite, SportsSite {
  standings: Standings;
  loadedPools: LoadedPoolCache;
  sheets: SheetQueue;
  counts: PoolCounts;
}
