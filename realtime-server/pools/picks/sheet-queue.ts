import { LRUCache } from 'lru-cache';
import { Problem } from '#domain/problem.ts';
import type { SheetView } from '#domain/protocol/sheets.ts';
import type { Database } from '#server/platform/database/database.ts';
import { isOutage } from '#server/platform/errors.ts';
import { followFixtures } from '../fixtures/follow.ts';
import type { LoadedPoolCache } from './pool-cache.ts';
import { readSheet } from './read-sheet.ts';
import {
  FixtureNewsPending,
  saveSheets,
  type SheetOutcome,
  type Submission,
} from './save-sheets.ts';
import { keyOfVersion, type SheetVersion } from './sheet.ts';

const MAX_AT_ONCE = 100;
/** While the database works on one batch, this process can read the next. */
const LANES = 2;

type Waiting = Submission & {
  resolve: (outcome: SheetOutcome) => void;
  reject: (error: unknown) => void;
};

interface Queue {
  waiting: Set<Waiting>;
  /** These people have a sheet in one of the lanes. */
  sending: Set<string>;
  lanes: number;
}

/**
 * Sheets that arrive during a save to their pool go together in its next transaction. A crowd then
 * shares its commits, and holds two connections however long a result keeps it waiting.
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
    private readonly loadedPools: LoadedPoolCache,
  ) {}

  /** Resolves after the commit, with undefined for someone who has no seat. */
  async save(poolId: string, submission: Submission) {
    const outcome = await new Promise<SheetOutcome>((resolve, reject) => {
      const queue: Queue = this.queues.get(poolId) ?? {
        waiting: new Set(),
        sending: new Set(),
        lanes: 0,
      };
      this.queues.set(poolId, queue);
      queue.waiting.add({ resolve, reject, ...submission });
      if (queue.lanes < LANES) void this.drain(poolId, queue);
    });
    if (outcome instanceof Problem) throw outcome;
    return outcome;
  }

  /** Returns what that save answered with, or else the whole sheet as it is now. */
  async sheetAt(saved: SheetVersion) {
    const key = keyOfVersion(saved);
    const sheet = this.justSaved.get(key);
    // A server sends each save on only once.
    this.justSaved.delete(key);
    return sheet ?? this.db.snapshot((db) => readSheet(db, this.loadedPools, saved.entryId));
  }

  private async drain(poolId: string, queue: Queue) {
    queue.lanes++;
    for (let batch = takeBatch(queue); batch.length > 0; batch = takeBatch(queue)) {
      await this.saveBatch(poolId, batch);
      for (const { userId } of batch) queue.sending.delete(userId);
    }
    if (--queue.lanes === 0) this.queues.delete(poolId);
  }

  private async saveBatch(poolId: string, batch: Waiting[]): Promise<void> {
    try {
      const outcomes = await this.commit(poolId, batch);
      for (const waiting of batch) waiting.resolve(outcomes.get(waiting));
    } catch (error) {
      // One sheet must not take the others down with it. In an outage, nobody should wait twice.
      if (batch.length > 1 && !isOutage(error)) {
        for (const waiting of batch) await this.saveBatch(poolId, [waiting]);
      } else for (const { reject } of batch) reject(error);
    }
  }

  private remember(outcomes: Iterable<SheetOutcome>) {
    for (const outcome of outcomes) {
      if (!outcome || outcome instanceof Problem) continue;
      const { saved: _saved, locked: _locked, ...sheet } = outcome;
      this.justSaved.set(keyOfVersion(sheet), sheet);
    }
  }

  private async commit(poolId: string, batch: Submission[]) {
    for (;;) {
      try {
        return await this.db.transaction(async (tx) => {
          const outcomes = await saveSheets(tx, this.loadedPools, poolId, batch);
          tx.afterCommit(() => this.remember(outcomes.values()));
          return outcomes;
        });
      } catch (error) {
        if (!(error instanceof FixtureNewsPending)) throw error;
        await followFixtures(this.db, poolId);
      }
    }
  }
}

/** A sender's next sheet may be for the same entry, so it waits until their last has been saved. */
function takeBatch({ waiting, sending }: Queue) {
  const batch: Waiting[] = [];
  for (const sheet of waiting) {
    if (batch.length === MAX_AT_ONCE) break;
    if (sending.has(sheet.userId)) continue;
    sending.add(sheet.userId);
    waiting.delete(sheet);
    batch.push(sheet);
  }
  return batch;
}
