import type { Db } from '#server/platform/database/database.ts';
import { hotSql } from '#server/platform/database/sql.ts';
import type { LoadedPoolCache } from './pool-cache.ts';
import { presentSheet, readInOrder, type SheetHead } from './sheet.ts';

/** Call it in a snapshot. It returns undefined for an entry that has been given up. */
export async function readSheet(db: Db, loadedPools: LoadedPoolCache, entryId: string) {
  const [entry] = await db.rows<SheetHead & { playVersion: number }>(hotSql`
    select e.id, e.pool_id, e.user_id, e.sheet_version, e.tiebreaker_pick, e.week_guesses,
      p.play_version
    from pool_participants e join pools p on p.id = e.pool_id where e.id = ${entryId}`);
  if (!entry) return undefined;
  const loaded = await loadedPools.at(db, entry.poolId, entry.playVersion);
  return presentSheet(entry, await readInOrder(db, loaded, [entry.id]));
}
