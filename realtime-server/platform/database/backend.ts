import type { ClientConfig } from 'pg';

/** Where the data lives: the embedded database or a PostgreSQL server. */
export interface Backend {
  connection: ClientConfig;
  pool: { min: number; max: number };
  /** Runs `work` while no other server on this database is running it. */
  exclusively<Result>(work: () => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}
