import { JOIN_REFUSALS, whyCannotJoin } from '#domain/pools/joining.ts';
import { isRevealed, lockMoment, type Slot } from '#domain/pools/slots.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { withdrawOffers } from '../gifts/return.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { asItStands, slotsOf } from '../mechanics/loaded-pool.ts';
import { pickForAbsentees } from '../picks/auto-pick.ts';
import { SEAT_PURCHASES } from '../purchases/purchase.ts';
import { refreshTimetable } from './timetable.ts';

/**
 * Moves the pool's `lockedThrough` up to now, which reveals the picks that locked by then. The
 * whole pool must be locked, so that no pick is in flight.
 */
export async function revealLockedPicks(tx: Tx, loaded: LoadedPool, before = noteLocks(loaded)) {
  const { pool, engine } = loaded;

  const now = tx.now();
  pool.lockedThrough = lockMoment(pool, now);
  const locked = asItStands(loaded);
  refreshTimetable(locked);

  if (whyCannotJoin(pool, now) === 'deadline_passed') {
    await withdrawOffers(tx, pool, JOIN_REFUSALS.deadline_passed, SEAT_PURCHASES);
  }

  const revealed = slotsOf(locked).filter(
    (slot) => before.hidden.has(slot.key) && isRevealed(slot, pool),
  );
  // Auto-pick acts once for a slot. Done later, it could be steered by someone who had seen the game.
  if (pool.autoPickWeeks > 0) {
    const due = engine.autoPickSlots?.(loaded).filter(({ key }) => !before.autoPicked.has(key));
    await pickForAbsentees(tx, loaded, due ?? revealed);
  }
  await engine.afterLocks(tx, loaded);

  if (revealed.length === 0) return;
  const counts = await (engine.listChoices?.(tx, loaded, revealed) ??
    engine.counts.bySlot(tx, loaded, revealed));
  publish(tx, `members:${pool.id}`, 'picks:revealed', {
    lockedThrough: pool.lockedThrough.toISOString(),
    slots: revealed.map(({ key, week }) => ({ slot: key, week, picks: counts.get(key) ?? 0 })),
  });
}

export type NotedLocks = Record<'hidden' | 'autoPicked', ReadonlySet<string>>;

/** Call it before applying results, since one can lock a slot and so reveal it at once. */
export function noteLocks(loaded: LoadedPool): NotedLocks {
  const { pool, engine } = loaded;
  const keysOf = (slots: Slot[] = []) => new Set(slots.map(({ key }) => key));
  return {
    hidden: keysOf(slotsOf(loaded).filter((slot) => !isRevealed(slot, pool))),
    autoPicked: keysOf(pool.autoPickWeeks > 0 ? engine.autoPickSlots?.(loaded) : []),
  };
}
