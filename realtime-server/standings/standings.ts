import { LRUCache } from 'lru-cache';
import type { Database, Db } from '../platform/database/database.ts';
import type { Pool } from '../pools/entities.ts';
import { buildTable } from './leaderboards.ts';
import { buildLiveTable } from './live-table.ts';
import { buildRankHistory } from './rank-history.ts';

const MAX_CACHED_ROWS = 300_000;

/** Builds something about a pool once for each of its versions, however many ask. */
class PerVersion<Built extends { version: number; rows: unknown[] }> {
  private readonly building = new Map<string, Promise<Built>>();
  private readonly built = new LRUCache<string, Built>({
    maxSize: MAX_CACHED_ROWS,
    sizeCalculation: ({ rows }) => rows.length + 1,
  });

  constructor(
    private readonly db: Database,
    private readonly read: (db: Db, poolId: string) => Promise<Built>,
  ) {}

  /** At least as new as the version given. Call it outside any transaction. */
  async of(id: string, version: number): Promise<Built> {
    const cached = this.built.get(id);
    if (cached && cached.version >= version) return cached;
    const building = this.building.get(id);
    const underWay = building && (await building);
    if (underWay && underWay.version >= version) return underWay;
    return this.building.get(id) ?? this.build(id);
  }

  private build(id: string): Promise<Built> {
    const build = this.db
      .snapshot((db) => this.read(db, id))
      .then((built) => {
        this.built.set(id, built);
        return built;
      })
      .finally(() => this.building.delete(id));
    this.building.set(id, build);
    return build;
  }
}

export function cacheStandings(db: Database) {
  const tables = new PerVersion(db, buildTable);
  return {
    tables,
    tableOf: (pool: Pick<Pool, 'id' | 'standingsVersion'>) =>
      tables.of(pool.id, pool.standingsVersion),
    /** Its version is the `seq` of the pool's stream, since a live score writes nothing to the pool. */
    live: new PerVersion(db, buildLiveTable),
    history: new PerVersion(db, buildRankHistory),
  };
}

export type Standings = ReturnType<typeof cacheStandings>;
