import { isOpen, type Slot } from '#domain/pools/slots.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sliceOf } from '#server/platform/http/paging.ts';
import type { Viewer } from '#server/platform/site.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { loadPool } from '../mechanics/load-pool.ts';
import { picksWantedIn, slotsIn } from '../mechanics/loaded-pool.ts';
import { poolWithRight } from '../records/access.ts';
import { loadEntrants } from '../records/entrants.ts';
import type { GridQuery } from './grid.ts';

/**
 * Returns the slots whose picks can still be made. Where a pick belongs to a week, as in Survivor,
 * the week counts whole: a count for part of it would tell which games a pick is among.
 */
function stillToPlay({ pool, engine }: LoadedPool, slots: Slot[], now: Date) {
  // A week without games has no lock time, and is open until its first result.
  const open = slots.filter((slot) => isOpen(slot, pool, now) || slot.untimed);
  const weeks = new Set(open.map(({ week }) => week));
  return engine.counts.wanted ? slots.filter(({ week }) => weeks.has(week)) : open;
}

async function countIn(db: Db, loaded: LoadedPool, slots: Slot[]) {
  const made = await loaded.engine.counts.byEntry(db, loaded, slots);
  return {
    wanted: picksWantedIn(loaded, slots),
    madeBy: (entryId: string) => made.get(entryId) ?? 0,
  };
}

/** Counts each entrant's picks, which says nothing of what they are. */
export async function readProgress(db: Db, poolId: string, viewer: Viewer, query: GridQuery) {
  const pool = await poolWithRight(db, poolId, viewer, 'see_progress');

  const loaded = await loadPool(db, pool);
  const slots = slotsIn(loaded, query.week).filter(({ voided }) => !voided);
  const ahead = stillToPlay(loaded, slots, db.now());
  const all = await countIn(db, loaded, slots);
  const open = ahead.length === slots.length ? all : await countIn(db, loaded, ahead);

  const rows = (await loadEntrants(db, pool.id))
    .map(({ id: entryId, userId, username, teamName, eliminatedWeek }) => {
      const [made, eliminated] = [all.madeBy(entryId), eliminatedWeek !== null];
      const wanted = eliminated ? made : all.wanted;
      const toPick = eliminated ? 0 : Math.max(0, open.wanted - open.madeBy(entryId));
      return { entryId, userId, username, teamName, eliminated, made, wanted, toPick };
    })
    .toSorted((a, b) => b.toPick - a.toPick || Number(a.eliminated) - Number(b.eliminated));

  const asked = query.entryId ? rows.filter(({ entryId }) => entryId === query.entryId) : rows;
  const { items, nextCursor } = sliceOf(asked, query);
  return {
    progress: items,
    playing: rows.filter(({ eliminated }) => !eliminated).length,
    behind: rows.filter(({ toPick }) => toPick > 0).length,
    nextCursor,
  };
}
