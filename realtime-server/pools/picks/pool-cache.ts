import { LRUCache } from 'lru-cache';
import type { Play } from '../mechanics/engine.ts';
import type { Db } from '#server/platform/database/database.ts';
import { Pool } from '../records/pool.ts';
import { loadPlay } from '../mechanics/load-pool.ts';

const MAX_CACHED_GAMES = 100_000;

/**
 * What each pool offers to pick, shared by everyone who is saving in it and so never to be changed.
 * Its seats and its pot may be out of date.
 */
export class PlayCache {
  private readonly plays = new LRUCache<string, Play>({
    maxSize: MAX_CACHED_GAMES,
    sizeCalculation: ({ games }) => games.length + 10,
  });

  /** Call it under the pick gate or in a snapshot, with the version that was read there. */
  async at(db: Db, poolId: string, playVersion: number): Promise<Play> {
    const cached = this.plays.get(poolId);
    if (cached?.pool.playVersion === playVersion) return cached;
    const play = Object.freeze(await loadPlay(db, await db.em.findOneOrFail(Pool, poolId)));
    this.plays.set(poolId, play);
    return play;
  }
}
