import { may } from '#domain/pools/policy.ts';
import { reviewMinutesOf } from '#domain/pools/review.ts';
import { isRevealed, type Slot } from '#domain/pools/slots.ts';
import { countAndFirst, type PoolEffect } from '#domain/protocol/effects.ts';
import type { Database, Tx } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { slotsOf } from '../mechanics/loaded-pool.ts';
import { loadEntrants } from '../records/entrants.ts';
import { becomeOnlooker } from '../records/onlookers.ts';
import { placeEntrants } from '../standings/leaderboards.ts';

/** Returns a test of whether any slot whose picks are hidden now has since locked or moved. */
function watchHiddenSlots(loaded: LoadedPool) {
  const hidden = slotsOf(loaded).filter((slot) => !isRevealed(slot, loaded.pool));
  const lockTimes = new Map(hidden.map((slot) => [slot.key, slot.locksAt?.getTime()]));
  const changed = (slot: Slot) =>
    isRevealed(slot, loaded.pool) || lockTimes.get(slot.key) !== slot.locksAt?.getTime();
  return () => slotsOf(loaded).some((slot) => lockTimes.has(slot.key) && changed(slot));
}

/** Call it before a change is made, and the function that it returns afterwards. */
async function watchEffect(tx: Tx, loaded: LoadedPool, viewer: Viewer) {
  const { pool } = loaded;
  const before = await loadEntrants(tx, pool.id);
  const wasOut = new Set(before.flatMap((e) => (e.eliminatedWeek === null ? [] : e.id)));
  const seesOpenPicks =
    may(viewer, 'see_unlocked_picks', pool) && !before.some(({ userId }) => userId === viewer.id);
  const potBefore = pool.prizePool;
  const usedOpenPicks = watchHiddenSlots(loaded);

  return async (): Promise<PoolEffect> => {
    // Showing who would go out or win, or whether play would end, would give picks away.
    const hidden = !seesOpenPicks && usedOpenPicks();
    const table = hidden ? [] : await placeEntrants(tx, pool);
    const turned = (out: boolean) =>
      table.flatMap(({ contender: { id, username, eliminatedWeek } }) =>
        (eliminatedWeek !== null) === out && wasOut.has(id) !== out ? username : [],
      );
    const endsPlay = !hidden && (pool.status === 'settling' || pool.status === 'completed');
    const winners = table.flatMap(({ contender: { username }, prizeSats: prize }) =>
      endsPlay && prize > 0 ? { username, prize } : [],
    );
    const [eliminated, restored] = [turned(true), turned(false)];
    const namesAnyone = [eliminated, restored, winners].some(({ length }) => length > 0);
    return {
      id: pool.id,
      name: pool.name,
      hidden,
      fromOpenPicks: namesAnyone && usedOpenPicks(),
      endsPlay,
      reviewMinutes: reviewMinutesOf(pool, tx.settings),
      disputed: pool.disputed,
      // A correction can refund rebuys, which would tell who had been restored.
      prizePool: hidden ? potBefore : pool.prizePool,
      eliminated: countAndFirst(eliminated),
      restored: countAndFirst(restored),
      winners: countAndFirst(winners),
    };
  };
}

/** Runs the real command on a pool and rolls it back, so that the preview cannot differ from it. */
export async function previewChange<More extends object>(
  db: Database,
  viewer: Viewer,
  lockPool: (tx: Tx) => Promise<LoadedPool>,
  change: (tx: Tx, loaded: LoadedPool) => Promise<More>,
) {
  const preview = await db.dryRun(async (tx) => {
    const loaded = await lockPool(tx);
    const effect = await watchEffect(tx, loaded, viewer);
    return { ...(await change(tx, loaded)), effect: await effect() };
  });
  const { id, fromOpenPicks } = preview.effect;
  if (fromOpenPicks) await db.transaction((tx) => becomeOnlooker(tx, id, viewer.id));
  return preview;
}
