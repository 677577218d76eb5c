import { sum } from '#domain/collections.ts';
import { openWeeks, weeksAtHand, type OpenWeek } from '#domain/pools/open-weeks.ts';
import { firstLock } from '#domain/pools/slots.ts';
import { isInPlay } from '#domain/pools/status.ts';
import type { Viewer } from '#server/people/accounts/sessions.ts';
import { findEntry } from '#server/pools/records/entrants.ts';
import { slotsOf, type Play, type Unpicked } from '#server/pools/mechanics/engine.ts';
import type { PlayCache } from '#server/pools/picks/pool-cache.ts';
import { notAnEntrant } from '#server/pools/picks/sheet.ts';
import type { Db } from '#server/platform/database/database.ts';
import { visiblePool } from '#server/pools/records/access.ts';

export const openWeeksOf = (play: Play, now: Date) =>
  isInPlay(play.pool.status) ? openWeeks(slotsOf(play), play.pool, now) : [];

export async function unpickedIn(db: Db, play: Play, entryIds: string[], weeks: OpenWeek[]) {
  const found: Unpicked[][] = [];
  for (const week of weeks) found.push(await play.engine.unpicked(db, play, entryIds, week));
  return found.flat();
}

/** Call it in a snapshot. */
export async function readUnpicked(db: Db, plays: PlayCache, poolId: string, viewer: Viewer) {
  const pool = await visiblePool(db, poolId, viewer);
  const entry = await findEntry(db, poolId, viewer.id);
  if (!entry) throw notAnEntrant();
  const play = await plays.at(db, poolId, pool.playVersion);
  const weeks = entry.eliminatedWeek === null ? weeksAtHand(openWeeksOf(play, db.now())) : [];
  const unpicked = await unpickedIn(db, play, [entry.id], weeks);
  return {
    weeks: weeks.map(([{ week }]) => week),
    count: sum(unpicked.map(({ count }) => count)),
    locksAt: firstLock(unpicked.map(({ slot }) => slot))?.toISOString() ?? null,
  };
}
