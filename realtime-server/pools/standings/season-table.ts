import { POINT } from '#domain/pools/standings.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import type { Db } from '#server/platform/database/database.ts';
import { loadPool } from '../mechanics/load-pool.ts';
import { ENGINES } from '../mechanics/registry.ts';
import { Pool } from '../records/pool.ts';
import { prizesWon } from '../records/prizes.ts';
import { placeEntrants, presentStanding, tableOfRows } from './leaderboards.ts';

export async function buildTable(db: Db, poolId: string) {
  const pool = await db.em.findOneOrFail(Pool, poolId);
  const won = await prizesWon(db, poolId);
  const mosts = await ENGINES[typeOf(pool).mechanic].mostPossible?.(db, await loadPool(db, pool));
  const placed = await placeEntrants(db, pool);
  return tableOfRows(pool.standingsVersion, placed, (place) => {
    const row = presentStanding(place, won, pool.lives);
    const most = mosts?.get(row.entryId);
    // An entry that picked nothing has no most.
    if (most !== undefined && row.maxScore !== null) row.maxScore = most / POINT;
    return row;
  });
}
