import fs from 'node:fs';
import type { PGlite } from '@electric-sql/pglite';

/** This leaves room for the log of one large transaction, and for a checkpoint after it. */
export const MIN_FREE_BYTES = 32 * 2 ** 20;
const CHECKPOINT_AFTER_BYTES = 16 * 2 ** 20;
const LOG_MEASURED_EVERY_MS = 250;

export function freeBytesIn(folder: string) {
  const { bavail, bsize } = fs.statfsSync(folder);
  return bavail * bsize;
}

/**
 * PGlite has none of PostgreSQL's background processes, and cannot survive a log that it has no
 * room to write. The function that this returns stands in for them between transactions.
 */
export function upkeepOf(pglite: PGlite, folder: string) {
  let readOnly = false;
  let measuredAt = 0;
  return async () => {
    const full = freeBytesIn(folder) < MIN_FREE_BYTES;
    if (full !== readOnly) await pglite.exec(`set default_transaction_read_only = ${full}`);
    readOnly = full;
    if (full || performance.now() - measuredAt < LOG_MEASURED_EVERY_MS) return;
    measuredAt = performance.now();
    const { rows } = await pglite.query(
      `select from pg_control_checkpoint() where pg_current_wal_insert_lsn() - redo_lsn > $1`,
      [CHECKPOINT_AFTER_BYTES],
    );
    if (rows.length > 0) await pglite.exec('checkpoint');
  };
}
