import type { ClientConfig } from 'pg';

/** A backend is either the embedded database or a PostgreSQL server. */
export interface Backend {
  connection: ClientConfig;
  pool: { min: number; max: number };
  /** Runs `work` while no other server on this database is running it. */
  exclusively<Result>(work: () => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}
