import { Pool } from './pool.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { hotSql, Sql, sql } from '#server/platform/database/sql.ts';

/*
 * Every transaction takes its locks in this order: a user's row, a pool's pick gate, the pool's
 * row, fixtures, payments and withdrawals, entries, ledger accounts, notifications, stream
 * counters. It reads what a lock protects only after taking it.
 *
 * One that pays several periods, or returns gifts and then pays, locks accounts a batch at a time.
 * Two such can deadlock over the same people, and `Database.transaction` then runs one again.
 */

const gate = (poolId: string) => `picks:${poolId}`;

/** Everyone who is saving picks shares this lock, so they never queue behind each other. */
export const enterPickGate = (tx: Tx, poolId: string) => tx.lockShared(gate(poolId));

const POOL_COLUMNS = sql`*, (select username from users where id = creator_id) as creator_name`;

/** Saves the trip that loading the pool would take. A pool that is loaded already stays as it is. */
async function lockAndKeep(tx: Tx, statement: Sql) {
  const [row] = await tx.rows<Pool>(statement);
  if (row) tx.em.merge(Pool, row, { validate: false });
}

/** Guards the seats and the pot. Picks carry on, and so do inserts that refer to the pool. */
export const lockPoolRow = (tx: Tx, poolId: string) =>
  lockAndKeep(tx, hotSql`select ${POOL_COLUMNS} from pools where id = ${poolId} for no key update`);

/** Guards any change to what is open. It waits for picks in flight, and holds back new ones. */
export async function lockWholePool(tx: Tx, poolId: string) {
  await tx.lock(gate(poolId));
  await lockAndKeep(
    tx,
    hotSql`
    update pools set play_version = play_version + 1 where id = ${poolId} returning ${POOL_COLUMNS}`,
  );
}
