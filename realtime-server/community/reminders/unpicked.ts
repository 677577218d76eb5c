import { sum } from '#domain/collections.ts';
import { type OpenWeek, openWeeks, weeksLockingNext } from '#domain/pools/open-weeks.ts';
import { firstLock } from '#domain/pools/slots.ts';
import { isInPlay } from '#domain/pools/status.ts';
import type { Db } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import type { LoadedPool, Unpicked } from '#server/pools/mechanics/engine.ts';
import { slotsOf } from '#server/pools/mechanics/loaded-pool.ts';
import type { LoadedPoolCache } from '#server/pools/picks/pool-cache.ts';
import { notAnEntrant } from '#server/pools/picks/sheet.ts';
import { visiblePool } from '#server/pools/records/access.ts';
import { findOwnEntry } from '#server/pools/records/entrants.ts';

export const openWeeksOf = (loaded: LoadedPool, now: Date) =>
  isInPlay(loaded.pool.status) ? openWeeks(slotsOf(loaded), loaded.pool, now) : [];

export async function unpickedIn(db: Db, loaded: LoadedPool, ids: string[], weeks: OpenWeek[]) {
  const found: Unpicked[][] = [];
  for (const week of weeks) found.push(await loaded.engine.counts.unpicked(db, loaded, ids, week));
  return found.flat();
}

/** Call it in a snapshot, as the cache of loaded pools requires. */
export async function readUnpicked(db: Db, cache: LoadedPoolCache, poolId: string, viewer: Viewer) {
  const pool = await visiblePool(db, poolId, viewer);
  const entry = await findOwnEntry(db, poolId, viewer.id);
  if (!entry) throw notAnEntrant();
  const loaded = await cache.at(db, poolId, pool.playVersion);
  const weeks =
    entry.eliminatedWeek === null ? weeksLockingNext(openWeeksOf(loaded, db.now())) : [];
  const unpicked = await unpickedIn(db, loaded, [entry.id], weeks);
  return {
    weeks: weeks.map(([{ week }]) => week),
    count: sum(unpicked.map(({ count }) => count)),
    locksAt: firstLock(unpicked.map(({ slot }) => slot))?.toISOString() ?? null,
  };
}
