import type { Database, Tx } from '#server/platform/database/database.ts';
import { hint } from '#server/platform/streams/outbox.ts';

const SAVED = 'sheet-saved:';

/** The signal stays in this process and sends no statement, so it adds nothing to a save's cost. */
export const noteSave = (tx: Tx, poolId: string) => tx.signalOnCommit([SAVED + poolId]);

/** Returns a sweep that tells each pool's members of saves once, however many there were. */
export function hintAfterSaves(db: Database) {
  const changed = new Set<string>();
  db.events.on('signal', (name) => {
    if (name.startsWith(SAVED)) changed.add(name.slice(SAVED.length));
  });

  return async () => {
    const poolIds = [...changed];
    if (poolIds.length === 0) return;
    changed.clear();
    try {
      await db.transaction(async (tx) => {
        for (const poolId of poolIds) hint(tx, `members:${poolId}`);
      });
    } catch (error) {
      for (const poolId of poolIds) changed.add(poolId);
      throw error;
    }
  };
}
