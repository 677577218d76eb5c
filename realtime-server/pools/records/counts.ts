import type { Database, Db } from '#server/platform/database/database.ts';
import { PerVersion, type Cacheable } from './per-version.ts';
import { Pool } from './pool.ts';

/** Locks, results and edits raise the first, seats and rebuys the second, and saves neither. */
export const versionOf = (pool: Pick<Pool, 'playVersion' | 'standingsVersion'>) =>
  pool.playVersion + pool.standingsVersion;

type Count<Result> = (db: Db, pool: Pool, week?: string) => Promise<Result>;

/** Caches counts that are the same for all of a pool's members, and that no save can change. */
export class PoolCounts {
  private readonly caches = new Map<
    Count<Cacheable>,
    PerVersion<Cacheable & { version: number }>
  >();

  constructor(private readonly db: Database) {}

  /** Runs `count` once for each version. It must be the same function each time, not a closure. */
  async of<Result extends Cacheable>(count: Count<Result>, pool: Pool, week?: string) {
    const cache = this.caches.get(count) ?? this.cacheFor(count);
    const counted: Cacheable = await cache.of(pool.id, versionOf(pool), week);
    return counted as Result;
  }

  private cacheFor(count: Count<Cacheable>) {
    const cache = new PerVersion(this.db, async (db, poolId, week) => {
      const pool = await db.em.findOneOrFail(Pool, poolId);
      return { ...(await count(db, pool, week)), version: versionOf(pool) };
    });
    this.caches.set(count, cache);
    return cache;
  }
}
