import type { Site } from '#server/platform/site.ts';
import { sql } from '#server/platform/database/sql.ts';
import { withinTime } from '#server/platform/clock.ts';
import { Database } from '#server/platform/database/database.ts';
import { databaseFull, databaseUnavailable } from '#server/platform/http/failures.ts';
import { isDiskFull } from '#server/platform/errors.ts';

const ANSWER_WITHIN_MS = 2000;
const ROOM_TRIED_EVERY_MS = 5000;
const ROOM_AWAITED_MS = 50;

/** With so little memory, PostgreSQL must write these rows to its disk. Nothing is left there. */
async function tryForRoom(db: Database) {
  await db.dryRun(async (tx) => {
    await tx.rows(sql`set local work_mem = '64kB'`);
    await tx.rows(sql`select count(*) from generate_series(1, 20000)`);
  });
}

interface Trial {
  at: number;
  full: Promise<boolean>;
  /** This is what the last trial to finish found. */
  wasFull: boolean;
}

const trials = new WeakMap<Database, Trial>();

function startTrial(db: Database, wasFull: boolean) {
  const full = tryForRoom(db)
    .then(() => false, isDiskFull)
    .then((found) => (trial.wasFull = found));
  const trial: Trial = { at: performance.now(), full, wasFull };
  trials.set(db, trial);
  return trial;
}

/** A busy disk can take most of a second to make a file, and is then judged by the trial before. */
function isFull(db: Database) {
  const last = trials.get(db);
  const fresh = last && performance.now() - last.at < ROOM_TRIED_EVERY_MS;
  const trial = fresh ? last : startTrial(db, last?.wasFull ?? false);
  return withinTime(trial.full, ROOM_AWAITED_MS).catch(() => trial.wasFull);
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
