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
    const { id, maxScore } = place.contender;
    // An entry that picked nothing has no most.
    if (mosts && maxScore !== null)
      Object.assign(place.contender, { maxScore: mosts.get(id) ?? null });
    return presentStanding(place, won, pool.lives);
  });
}
