import { mechanicOf } from '#domain/mechanics/registry.ts';
import { openWeeks } from '#domain/pools/open-weeks.ts';
import { weekTiebreakerIn } from '#domain/pools/week-marks.ts';
import { conflict, pickAtFault, Problem } from '#domain/problem.ts';
import { Db } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import { gamesOf, slotsOf } from '../mechanics/loaded-pool.ts';
import { visiblePool } from '../records/access.ts';
import { findOwnEntry, notYourEntry } from '../records/entrants.ts';
import type { PoolsSite } from '../site.ts';
import { readSheet } from './read-sheet.ts';
import { submitSheet } from './submit.ts';

/** Gives the open part of an entry's sheet, as a body that would save it. */
async function readOpenPicks(
  db: Db,
  { loadedPools }: PoolsSite,
  poolId: string,
  viewer: Viewer,
  from: string,
) {
  const pool = await visiblePool(db, poolId, viewer);
  const source = await findOwnEntry(db, poolId, viewer.id, from);
  const sheet = source && (await readSheet(db, loadedPools, source.id));
  if (!sheet) throw notYourEntry();
  const loaded = await loadedPools.at(db, poolId, pool.playVersion);
  const open = openWeeks(slotsOf(loaded), pool, db.now()).flat();
  const isOpen = (key: string | undefined) => open.some((slot) => slot.key === key);
  const guesses = Object.entries(sheet.weekTiebreakers ?? {});
  return {
    picks: sheet.picks.filter(({ slot }) => isOpen(slot)).map(mechanicOf(pool).pickAsSent),
    tiebreakerPick: open.some(({ isTiebreaker }) => isTiebreaker) ? sheet.tiebreakerPick : null,
    weekTiebreakers: Object.fromEntries(
      guesses.filter(([week]) => isOpen(weekTiebreakerIn(gamesOf(loaded), week)?.id)),
    ),
    keepOrder: true,
  };
}

/** Saves one entry's open picks for another, less any that it cannot take, such as a used team. */
export async function copySheet(
  site: PoolsSite,
  poolId: string,
  viewer: Viewer,
  { from, entryId }: { from: string; entryId: string | undefined },
) {
  const body = await site.db.snapshot((db) => readOpenPicks(db, site, poolId, viewer, from));
  const skipped: string[] = [];
  for (;;) {
    const guessed = body.tiebreakerPick !== null || Object.keys(body.weekTiebreakers).length > 0;
    if (body.picks.length === 0 && !guessed)
      throw conflict('nothing_to_copy', skipped[0] ?? 'That entry has no open picks to copy');
    try {
      return { ...(await submitSheet(site, poolId, viewer, { entryId, body })), skipped };
    } catch (error) {
      const index = error instanceof Problem ? pickAtFault(error) : undefined;
      if (!(error instanceof Problem) || index === undefined || !body.picks[index]) throw error;
      body.picks.splice(index, 1);
      skipped.push(error.message);
    }
  }
}
