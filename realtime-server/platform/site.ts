import type { Sessions } from '#server/people/accounts/sessions.ts';
import type { ReaderPool } from '#server/sports/files/reader-pool.ts';
import type { LightningNode } from '#server/money/lightning/node.ts';
import type { PlayCache } from '#server/pools/picks/pool-cache.ts';
import type { SheetQueue } from '#server/pools/picks/sheet-queue.ts';
import type { PoolCounts } from '#server/pools/records/counts.ts';
import type { Standings } from '#server/pools/standings/standings.ts';
import type { Background } from './background.ts';
import type { Capacity } from './capacity.ts';
import type { Clock } from './clock.ts';
import type { Database } from './database/database.ts';
import type { RateLimits } from './http/rate-limits.ts';
import type { Logger } from './log.ts';
import type { FetchJson, Post } from './outbound.ts';
import type { Settings } from './settings.ts';

/** The long-lived parts of one server, as `main.ts` wires them. */
export interface Site {
  settings: Settings;
  clock: Clock;
  log: Logger;
  db: Database;
  node: LightningNode;
  sessions: Sessions;
  standings: Standings;
  plays: PlayCache;
  sheets: SheetQueue;
  files: ReaderPool;
  counts: PoolCounts;
  limits: RateLimits;
  capacity: Capacity;
  background: Background;
  /** Aborted as the server begins to stop. */
  stopping: AbortSignal;
  /** This and `postTo` are the only ways to reach a host that a user named. */
  fetchJson: FetchJson;
  postTo: Post;
}
