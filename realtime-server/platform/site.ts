import type { Capacity } from './capacity.ts';
import type { Clock } from './clock.ts';
import type { Database } from './database/database.ts';
import type { RateLimits } from './http/rate-limits.ts';
import type { Logger } from './log.ts';
import type { FetchJson, PostToHost } from './outbound.ts';
import type { Settings } from './settings.ts';
import type { Background } from './sweeps.ts';

/** The viewer is whoever made a request, as their session says. */
export interface Viewer {
  id: string;
  username: string;
  isAdmin: boolean;
  sessionId: string;
  /** Holds the reason, while the account is suspended. */
  suspension?: string | null;
}

export type Actor = Pick<Viewer, 'id' | 'username'>;

/** Holds the long-lived parts of a server that every wing has. A wing may add its own. */
export interface Site {
  settings: Settings;
  clock: Clock;
  log: Logger;
  db: Database;
  sessions: { viewerOf(token: string | undefined): Promise<Viewer | null> };
  limits: RateLimits;
  capacity: Capacity;
  background: Background;
  /** It is aborted as the server begins to stop. */
  stopping: AbortSignal;
  /** This and `postTo` are the only ways to reach a host that a user named. */
  fetchJson: FetchJson;
  postTo: PostToHost;
}
