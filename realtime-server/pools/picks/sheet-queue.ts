import { LRUCache } from 'lru-cache';
import { Problem } from '#domain/problem.ts';
import type { SheetView } from '#domain/protocol/sheets.ts';
import { followFixtures } from '../fixtures/follow.ts';
import type { Database } from '#server/platform/database/database.ts';
import { isOutage } from '#server/platform/database/errors.ts';
import type { PlayCache } from './pool-cache.ts';
import { BehindOnNews, saveSheets, type SheetOutcome, type Submission } from './save-sheets.ts';
import { readSheet } from './sheet.ts';

const MAX_AT_ONCE = 100;
/** While the database works on one batch, this process can read the next. */
const LANES = 2;

type Waiting = Submission & {
  resolve: (outcome: SheetOutcome) => void;
  reject: (error: unknown) => void;
};

interface Queue {
  waiting: Set<Waiting>;
  lanes: number;
}

/** An entrant's second sheet is left for a later batch. */
function nextBatch(queue: Set<Waiting>) {
  const batch = new Map<string, Waiting>();
  for (const waiting of queue) {
    if (batch.size === MAX_AT_ONCE) break;
    if (batch.has(waiting.userId)) continue;
    batch.set(waiting.userId, waiting);
    queue.delete(waiting);
  }
  return [...batch.values()];
}

/**
 * Sheets that arrive while a pool is being saved to go together in its next transaction. A crowd then
 * shares its commits, and holds two connections however long it has to wait for a result.
 */
export class SheetQueue {
  private readonly queues = new Map<string, Queue>();
  private readonly justSaved = new LRUCache<string, SheetView>({
    ttl: 5000,
    maxSize: 100_000,
    sizeCalculation: ({ picks }) => picks.length + 1,
  });

  constructor(
    private readonly db: Database,
    private readonly plays: PlayCache,
  ) {}

  /** Resolves after the commit. Undefined for someone who has no seat. */
  async save(poolId: string, submission: Submission) {
    const outcome = await new Promise<SheetOutcome>((resolve, reject) => {
      const queue = this.queues.get(poolId) ?? { waiting: new Set<Waiting>(), lanes: 0 };
      this.queues.set(poolId, queue);
      queue.waiting.add({ resolve, reject, ...submission });
      if (queue.lanes < LANES) void this.drain(poolId, queue);
    });
    if (outcome instanceof Problem) throw outcome;
    if (outcome) {
      const { saved: _saved, locked: _locked, ...sheet } = outcome;
      this.justSaved.set(`${submission.userId} ${poolId} ${sheet.version}`, sheet);
    }
    return outcome;
  }

  /** What a save answered with, or else the whole sheet as it is now. Its subject is the pool and the version. */
  async sheetOfEvent(userId: string, subject: string) {
    const [poolId = ''] = subject.split(' ');
    return (
      this.justSaved.get(`${userId} ${subject}`) ??
      this.db.snapshot((db) => readSheet(db, this.plays, poolId, userId))
    );
  }

  private async drain(poolId: string, queue: Queue) {
    queue.lanes++;
    while (queue.waiting.size > 0) await this.settle(poolId, nextBatch(queue.waiting));
    if (--queue.lanes === 0) this.queues.delete(poolId);
  }

  private async settle(poolId: string, batch: Waiting[]): Promise<void> {
    try {
      const outcomes = await this.commit(poolId, batch);
      for (const { userId, resolve } of batch) resolve(outcomes.get(userId));
    } catch (error) {
      // One sheet must not take the others down with it. In an outage, nobody should wait twice.
      if (batch.length > 1 && !isOutage(error)) {
        for (const waiting of batch) await this.settle(poolId, [waiting]);
      } else for (const { reject } of batch) reject(error);
    }
  }

  private async commit(poolId: string, batch: Submission[]) {
    for (;;) {
      try {
        return await this.db.transaction((tx) => saveSheets(tx, this.plays, poolId, batch));
      } catch (error) {
        if (!(error instanceof BehindOnNews)) throw error;
        // A game may have started a moment ago, and the sweep not got here yet.
        await followFixtures(this.db, poolId);
      }
    }
  }
}
