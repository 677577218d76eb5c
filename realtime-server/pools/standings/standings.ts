import type { Database } from '#server/platform/database/database.ts';
import { PerVersion } from '../records/per-version.ts';
import type { Pool } from '../records/pool.ts';
import { buildLiveTable } from './live-table.ts';
import { buildRankHistory } from './rank-history.ts';
import { readScenarios } from './scenarios.ts';
import { buildTable } from './season-table.ts';
import { buildWeekTable } from './week-table.ts';

export function cacheStandings(db: Database) {
  const tables = new PerVersion(db, buildTable);
  return {
    tables,
    tableOf: (pool: Pick<Pool, 'id' | 'standingsVersion'>) =>
      tables.of(pool.id, pool.standingsVersion),
    weeks: new PerVersion(db, buildWeekTable),
    /** Its version is the `seq` of the pool's stream, since a live score changes no pool. */
    live: new PerVersion(db, buildLiveTable),
    history: new PerVersion(db, buildRankHistory),
    scenarios: new PerVersion(db, readScenarios),
  };
}

export type Standings = ReturnType<typeof cacheStandings>;
