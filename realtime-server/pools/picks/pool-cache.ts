import { LRUCache } from 'lru-cache';
import type { Db } from '#server/platform/database/database.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { loadPoolById } from '../mechanics/load-pool.ts';

const MAX_CACHED_GAMES = 100_000;

/**
 * Caches what each pool offers to pick. Everyone who saves in a pool shares its copy, so that must
 * never be changed. Its seats and its pot may be out of date.
 */
export class LoadedPoolCache {
  private readonly loadedPools = new LRUCache<string, LoadedPool>({
    maxSize: MAX_CACHED_GAMES,
    sizeCalculation: ({ games }) => games.length + 10,
  });

  /** Call it under the pick gate or in a snapshot, with the version that was read there. */
  async at(db: Db, poolId: string, playVersion: number): Promise<LoadedPool> {
    const cached = this.loadedPools.get(poolId);
    if (cached?.pool.playVersion === playVersion) return cached;
    const loaded = Object.freeze(await loadPoolById(db, poolId));
    this.loadedPools.set(poolId, loaded);
    return loaded;
  }
}
