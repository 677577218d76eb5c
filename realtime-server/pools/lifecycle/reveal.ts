import { JOIN_REFUSALS, whyCannotJoin } from '#domain/pools/joining.ts';
import { isRevealed, lockMoment } from '#domain/pools/slots.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { withdrawOffers } from '../gifts/return.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { slotsOf } from '../mechanics/loaded-pool.ts';
import { pickForAbsentees } from '../picks/auto-pick.ts';
import { SEAT_PURCHASES } from '../purchases/purchase.ts';
import { refreshTimetable } from './timetable.ts';

/**
 * Moves the pool's `lockedThrough` up to now, which reveals the picks that locked by then. The
 * whole pool must be locked, so that no pick is in flight.
 */
export async function revealLockedPicks(tx: Tx, loaded: LoadedPool, hidden = hiddenSlots(loaded)) {
  const { pool, engine } = loaded;

  const now = tx.now();
  pool.lockedThrough = lockMoment(pool, now);
  refreshTimetable(loaded);

  if (whyCannotJoin(pool, now) === 'deadline_passed') {
    await withdrawOffers(tx, pool, JOIN_REFUSALS.deadline_passed, SEAT_PURCHASES);
  }

  const revealed = slotsOf(loaded).filter((slot) => hidden.has(slot.key) && isRevealed(slot, pool));
  await pickForAbsentees(tx, loaded, revealed);
  await engine.afterLocks(tx, loaded);

  if (revealed.length === 0) return;
  const counts = await engine.counts.bySlot(tx, loaded, revealed);
  publish(tx, `members:${pool.id}`, 'picks:revealed', {
    lockedThrough: pool.lockedThrough.toISOString(),
    slots: revealed.map(({ key, week }) => ({ slot: key, week, picks: counts.get(key) ?? 0 })),
  });
}

/** Call it before applying results, since one can lock a slot and so reveal it at once. */
export const hiddenSlots = (loaded: LoadedPool): ReadonlySet<string> =>
  new Set(slotsOf(loaded).flatMap((slot) => (isRevealed(slot, loaded.pool) ? [] : slot.key)));
