import { isRevealed } from '#domain/pools/slots.ts';
import { slotsIn } from '../mechanics/engine.ts';
import type { Database, Db } from '../platform/database/database.ts';
import { PerVersion } from '../platform/per-version.ts';
import { Pool } from '../pools/entities.ts';
import { loadPlay } from '../pools/play.ts';

/** Locks, results and edits raise the first, and seats and rebuys the second. Saves raise neither. */
const versionOf = (pool: Pool) => pool.playVersion + pool.standingsVersion;

async function readRevealed(db: Db, poolId: string, week: string | undefined) {
  const play = await loadPlay(db, await db.em.findOneOrFail(Pool, poolId));
  const slots = slotsIn(play, week).filter((slot) => isRevealed(slot, play.pool));
  return { version: versionOf(play.pool), play, slots };
}

/** Counts by side give picks away too, so they are for revealed slots alone, whoever asks. */
async function buildSplits(db: Db, poolId: string, week?: string) {
  const { version, play, slots } = await readRevealed(db, poolId, week);
  const splits = slots.length > 0 ? await play.engine.splitPicks?.(db, play, slots) : [];
  return { version, rows: splits ?? [] };
}

/** A pick on a game that was called off can still be moved, so those are not counted here. */
async function buildTotals(db: Db, poolId: string, week?: string) {
  const { version, play, slots } = await readRevealed(db, poolId, week);
  const fixed = slots.filter(({ calledOff }) => !calledOff);
  const counts = fixed.length > 0 ? await play.engine.countPicks(db, play, fixed) : undefined;
  return { version, rows: fixed.map(({ key }) => [key, counts?.get(key) ?? 0] as const) };
}

/** Counts of revealed picks. They are the same for every member, and no save can change them. */
export function cachePickCounts(db: Database) {
  const [splits, totals] = [new PerVersion(db, buildSplits), new PerVersion(db, buildTotals)];
  return {
    splitsOf: async (pool: Pool, week: string | undefined) =>
      (await splits.of(pool.id, versionOf(pool), week)).rows,
    totalsOf: async (pool: Pool, week: string | undefined) =>
      new Map((await totals.of(pool.id, versionOf(pool), week)).rows),
  };
}

export type PickCounts = ReturnType<typeof cachePickCounts>;
