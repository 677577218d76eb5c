import { groupBy, sum } from '#domain/collections.ts';
import { slotOfGame } from '#domain/pools/games.ts';
import { type HeldPicks, NO_PICKS } from '#domain/pools/held-picks.ts';
import { may } from '#domain/pools/policy.ts';
import type { EditContext } from '#domain/pools/slot-edits.ts';
import { isRevealed } from '#domain/pools/slots.ts';
import { isEnded } from '#domain/pools/status.ts';
import { conflict, conflictAt } from '#domain/problem.ts';
import { countOf } from '#domain/text.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import type { Actor, Viewer } from '#server/platform/site.ts';
import { advancePool } from '../lifecycle/advance.ts';
import { revealLockedPicks, type NotedLocks } from '../lifecycle/reveal.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { slotsOf } from '../mechanics/loaded-pool.ts';
import { poolWithRight } from '../records/access.ts';
import { broadcast } from '../records/broadcast.ts';
import { lockWholePool } from '../records/locks.ts';
import { appendToLog } from '../records/log.ts';
import type { Pool } from '../records/pool.ts';

/** Any change to a pool's terms, games or board starts here. */
export async function beginEdit(tx: Tx, poolId: string, editor: Viewer): Promise<Pool> {
  await lockWholePool(tx, poolId);
  const pool = await poolWithRight(tx, poolId, editor, 'edit_games');
  if (isEnded(pool.status))
    throw conflict('pool_ended', 'This pool has ended, so it cannot be edited');
  return pool;
}

export const editContext = (tx: Tx, loaded: LoadedPool, editor: Viewer, held: HeldPicks) =>
  ({
    pool: loaded.pool,
    slots: slotsOf(loaded),
    held,
    byAdmin: may(editor, 'overrule', loaded.pool),
    now: tx.now(),
  }) satisfies EditContext;

/** Stores the pool form's `setup`, if it has one, and returns the lines for the pool's log. */
export async function applySetup(
  tx: Tx,
  loaded: LoadedPool,
  editor: Viewer,
  setup: unknown,
  held: HeldPicks,
) {
  if (!setup || !loaded.engine.saveSetup) return [];
  const context = editContext(tx, loaded, editor, held);
  const changes = await loaded.engine.saveSetup(tx, loaded, setup, context);
  if (changes.length > 0 && loaded.pool.tournament)
    throw conflictAt(
      'edit_refused',
      'setup.teams',
      "This pool follows the site's field, so it cannot have its own",
    );
  return changes;
}

/** Writes each change into the pool's log, unless nobody has joined yet. */
export async function logChanges(tx: Tx, pool: Pool, editor: Actor | null, changes: string[]) {
  const lines = changes.map((message) => ({ kind: 'edit', message }) as const);
  if (pool.currentParticipants > 0) await appendToLog(tx, pool.id, editor, lines);
}

/** Once someone has joined, changes to what is picked are logged and announced. */
export async function logAndBroadcastEdits(
  tx: Tx,
  pool: Pool,
  editor: Actor | null,
  changes: string[],
) {
  if (pool.currentParticipants === 0 || changes.length === 0) return;
  await logChanges(tx, pool, editor, changes);
  const what =
    changes.length === 1
      ? changes[0]
      : `${countOf(changes.length, 'change')}, listed in the pool's log`;
  await broadcast(tx, {
    poolId: pool.id,
    type: 'games_changed',
    thread: `games:${pool.id}`,
    title: 'The schedule changed',
    message: `${editor?.username ?? 'The score feed'} edited ${pool.name}. ${what}.`,
  });
}

/**
 * Ends an edit. One that can put a lock in the past passes `locksBefore`, so that the picks which
 * this reveals are announced.
 */
export async function finishEdit(
  tx: Tx,
  loaded: LoadedPool,
  editor: Viewer,
  changes: string[],
  locksBefore?: NotedLocks,
) {
  await logAndBroadcastEdits(tx, loaded.pool, editor, changes);
  await revealLockedPicks(tx, loaded, locksBefore);
  await advancePool(tx, loaded, { restartWindow: false });
}

/** Includes games outside the pool's weeks, since one that was moved there keeps its picks. */
export function everySlot(loaded: LoadedPool) {
  const slots = [...loaded.games.map(slotOfGame), ...slotsOf(loaded)];
  return [...new Map(slots.map((slot) => [slot.key, slot])).values()];
}

/** These counts say that people have picked, and never what. */
export async function countHeldPicks(db: Db, loaded: LoadedPool): Promise<HeldPicks> {
  const { pool, engine } = loaded;
  if (pool.currentParticipants === 0) return NO_PICKS;
  const hidden = everySlot(loaded).filter((slot) => !isRevealed(slot, pool));
  const counts = await engine.counts.bySlot(db, loaded, hidden);
  const exact = !engine.counts.wanted;
  const countedTogether = groupBy(hidden, ({ key, week }) => (exact ? key : week));
  const slots = [...countedTogether.values()].flatMap((group) => {
    const picks = sum(group.map(({ key }) => counts.get(key) ?? 0));
    return group.map(({ key, week }) => ({ key, week, picks }));
  });
  return { exact, slots };
}
