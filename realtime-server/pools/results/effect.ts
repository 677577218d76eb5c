import { loadRanked, type Ranked } from '../records/entrants.ts';
import { sum } from '#domain/collections.ts';
import { isPaidWeek, seasonPrizeSats, type FinishedWeek } from '#domain/money/weekly-prizes.ts';
import { hasSquares } from '#domain/pool-types/registry.ts';
import { entryName } from '#domain/pools/entries.ts';
import { may } from '#domain/pools/policy.ts';
import { reviewMinutesOf } from '#domain/pools/review.ts';
import { isRevealed, type Slot } from '#domain/pools/slots.ts';
import type { Placed } from '#domain/pools/standings.ts';
import { countAndFirst, type PoolEffect } from '#domain/protocol/effects.ts';
import type { Database, Tx } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import { weeksChangedBy } from '../lifecycle/finish-weeks.ts';
import type { LoadedPool, ResultChange } from '../mechanics/engine.ts';
import { slotsOf } from '../mechanics/loaded-pool.ts';
import { becomeOnlooker } from '../records/onlookers.ts';
import { Pool } from '../records/pool.ts';
import { placeEntrants } from '../standings/leaderboards.ts';
import { rankWeek } from '../standings/week-table.ts';

/** Returns a test of whether any slot whose picks are hidden now has since locked or moved. */
function watchHiddenSlots(loaded: LoadedPool) {
  const hidden = slotsOf(loaded).filter((slot) => !isRevealed(slot, loaded.pool));
  const lockTimes = new Map(hidden.map((slot) => [slot.key, slot.locksAt?.getTime()]));
  const changed = (slot: Slot) =>
    isRevealed(slot, loaded.pool) || lockTimes.get(slot.key) !== slot.locksAt?.getTime();
  return () => slotsOf(loaded).some((slot) => lockTimes.has(slot.key) && changed(slot));
}

const winnersIn = (pool: Pool, table: Placed<Ranked>[]) =>
  table.flatMap(({ contender, prizeSats: prize }) =>
    prize > 0 ? { username: entryName(pool, contender), prize } : [],
  );

/** Lists the weeks whose prizes have been paid, or have gone into review, since `before`. */
async function weeksWon(tx: Tx, loaded: LoadedPool, before: FinishedWeek[]) {
  const weeks: PoolEffect['weeks'] = [];
  for (const { week } of loaded.pool.finishedWeeks.filter((one) => !before.includes(one))) {
    const winners = winnersIn(loaded.pool, (await rankWeek(tx, loaded, week)).placed);
    const prize = sum(winners.map((one) => one.prize));
    if (prize > 0) weeks.push({ week, prize, winners: countAndFirst(winners) });
  }
  return weeks;
}

/** Call it before a change is made, and the function that it returns afterwards. */
async function watchEffect(tx: Tx, loaded: LoadedPool, viewer: Viewer) {
  const { pool } = loaded;
  const before = await loadRanked(tx, pool.id);
  const wasOut = new Set(before.flatMap((e) => (e.eliminatedWeek === null ? [] : e.id)));
  const seesOpenPicks =
    may(viewer, 'see_unlocked_picks', pool) && !before.some(({ userId }) => userId === viewer.id);
  const [potBefore, weeksBefore] = [pool.prizePool, pool.finishedWeeks];
  const seasonPrizeBefore = seasonPrizeSats(pool);
  const usedOpenPicks = watchHiddenSlots(loaded);

  return async (changedWeeks: readonly string[] = []): Promise<PoolEffect> => {
    // Showing who would go out or win, or whether play would end, would give picks away.
    const hidden = !seesOpenPicks && usedOpenPicks();
    const table = hidden ? [] : await placeEntrants(tx, pool);
    const turned = (out: boolean) =>
      table.flatMap(({ contender }) =>
        (contender.eliminatedWeek !== null) === out && wasOut.has(contender.id) !== out
          ? entryName(pool, contender)
          : [],
      );
    const refunds = loaded.engine.isCalledOff?.(loaded) ?? false;
    const endsPlay =
      !hidden && (refunds || pool.status === 'settling' || pool.status === 'completed');
    const winners = winnersIn(pool, endsPlay && !refunds ? table : []);
    const weeks = hidden ? [] : await weeksWon(tx, loaded, weeksBefore);
    const [eliminated, restored] = [turned(true), turned(false)];
    const namesAnyone = [eliminated, restored, winners, weeks].some(({ length }) => length > 0);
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
      refunds,
      bySquares: hasSquares(pool),
      free: pool.free,
      seasonPrize: hidden ? seasonPrizeBefore : seasonPrizeSats(pool),
      weeks,
      paidWeeks: changedWeeks.filter((week) => isPaidWeek({ finishedWeeks: weeksBefore }, week)),
    };
  };
}

/** Runs the real command on a pool and rolls it back, so that the preview cannot differ from it. */
export async function previewChange<More extends object>(
  db: Database,
  viewer: Viewer,
  lockPool: (tx: Tx) => Promise<LoadedPool>,
  change: (tx: Tx, loaded: LoadedPool) => Promise<More & { changes?: ResultChange[] }>,
) {
  const preview = await db.dryRun(async (tx) => {
    const loaded = await lockPool(tx);
    const effect = await watchEffect(tx, loaded, viewer);
    const { changes = [], ...more } = await change(tx, loaded);
    return { ...more, effect: await effect(weeksChangedBy(changes)) };
  });
  const { id, fromOpenPicks } = preview.effect;
  if (fromOpenPicks) await db.transaction((tx) => becomeOnlooker(tx, id, viewer.id));
  return preview;
}
