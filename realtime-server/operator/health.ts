import type { Site } from '#server/platform/site.ts';
import { sql } from '#server/platform/database/sql.ts';
import { withinTime } from '#server/platform/clock.ts';
import { Database } from '#server/platform/database/database.ts';
import { databaseFull, databaseUnavailable } from '#server/platform/http/failures.ts';
import { isDiskFull } from '#server/platform/errors.ts';

const ANSWER_WITHIN_MS = 2000;
const ROOM_TRIED_EVERY_MS = 5000;

/** With so little memory, PostgreSQL must write these rows to its disk. Nothing is left there. */
async function tryForRoom(db: Database) {
  await db.dryRun(async (tx) => {
    await tx.rows(sql`set local work_mem = '64kB'`);
    await tx.rows(sql`select count(*) from generate_series(1, 20000)`);
  });
}

const trials = new WeakMap<Database, { at: number; full: Promise<boolean> }>();

function isFull(db: Database) {
  const last = trials.get(db);
  if (last && performance.now() - last.at < ROOM_TRIED_EVERY_MS) return last.full;
  const full = tryForRoom(db).then(() => false, isDiskFull);
  trials.set(db, { at: performance.now(), full });
  return full;
}

/** Callers share one query, so that a database that hangs cannot have every connection held by them. */
export async function checkDatabaseHealth({ db }: Site) {
  const ask = async () => {
    const [state] = await db.sharedRows<{ readOnly: boolean }>(
      sql`select current_setting('transaction_read_only')::boolean as read_only`,
    );
    return state?.readOnly || (await isFull(db));
  };
  const cannotWrite = await withinTime(ask(), ANSWER_WITHIN_MS).catch(() => {
    throw databaseUnavailable();
  });
  if (cannotWrite) throw databaseFull();
}
