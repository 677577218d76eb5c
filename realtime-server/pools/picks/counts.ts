import { isRevealed } from '#domain/pools/slots.ts';
import type { Db } from '#server/platform/database/database.ts';
import { loadPool } from '../mechanics/load-pool.ts';
import { slotsIn } from '../mechanics/loaded-pool.ts';
import type { Pool } from '../records/pool.ts';

async function readRevealed(db: Db, pool: Pool, week: string | undefined) {
  const loaded = await loadPool(db, pool);
  return { loaded, slots: slotsIn(loaded, week).filter((slot) => isRevealed(slot, pool)) };
}

/** Counts by side give picks away too, so they are for revealed slots alone, whoever asks. */
export async function countSides(db: Db, pool: Pool, week?: string) {
  const { loaded, slots } = await readRevealed(db, pool, week);
  const splits = slots.length > 0 ? await loaded.engine.splitPicks?.(db, loaded, slots) : [];
  return { rows: splits ?? [] };
}

/** Counts the picks in revealed slots, except called-off ones, whose picks can still move. */
export async function countFixedPicks(db: Db, pool: Pool, week?: string) {
  const { loaded, slots } = await readRevealed(db, pool, week);
  const fixed = slots.filter(({ calledOff }) => !calledOff);
  const counts =
    fixed.length > 0 ? await loaded.engine.counts.bySlot(db, loaded, fixed) : undefined;
  return { rows: fixed.map(({ key }) => [key, counts?.get(key) ?? 0] as const) };
}
