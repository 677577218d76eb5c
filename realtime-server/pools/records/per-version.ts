import { LRUCache } from 'lru-cache';
import type { Database, Db } from '#server/platform/database/database.ts';

/** This holds the largest pool and many smaller ones, in about 60 MB. */
const MAX_CACHED_ROWS = 150_000;
/** Each cached value is charged this many rows besides its own. */
const OVERHEAD = 10;

export interface Cacheable {
  rows: unknown[];
  /** A value that holds much besides its rows is charged this many more. */
  extraRows?: number;
  /** The value is rebuilt after this time, even if the version is the same. */
  staleAt?: Date;
}

const keyOf = (id: string, week: string | undefined) => (week === undefined ? id : `${id} ${week}`);

/** Builds something about a pool, or one week of it, once for each version, however many ask. */
export class PerVersion<Built extends Cacheable & { version: number }> {
  private readonly building = new Map<string, Promise<Built>>();
  private readonly built = new LRUCache<string, Built>({
    maxSize: MAX_CACHED_ROWS,
    sizeCalculation: ({ rows, extraRows = 0 }) =>
      Math.min(MAX_CACHED_ROWS, rows.length + extraRows + OVERHEAD),
  });

  constructor(
    private readonly db: Database,
    private readonly read: (db: Db, poolId: string, week?: string) => Promise<Built>,
  ) {}

  has = (id: string, version: number, week?: string) =>
    (this.built.peek(keyOf(id, week))?.version ?? -1) >= version;

  /** Returns a value at least as new as this version. Call it outside any transaction. */
  async of(id: string, version: number, week?: string): Promise<Built> {
    const key = keyOf(id, week);
    const cached = this.built.get(key);
    const stale = cached?.staleAt && cached.staleAt <= this.db.clock.now();
    if (cached && cached.version >= version && !stale) return cached;
    const building = this.building.get(key);
    const underWay = building && (await building);
    if (underWay && underWay.version >= version) return underWay;
    return this.building.get(key) ?? this.build(key, (db) => this.read(db, id, week));
  }

  private build(key: string, read: (db: Db) => Promise<Built>): Promise<Built> {
    const build = this.db
      .snapshot(read)
      .then((built) => {
        this.built.set(key, built);
        return built;
      })
      .finally(() => this.building.delete(key));
    this.building.set(key, build);
    return build;
  }
}
