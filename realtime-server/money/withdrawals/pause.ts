import { conflict } from '#domain/problem.ts';
import { notifyAdmins } from '#server/people/notifications/notify.ts';
import { type Db, Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { forgetFact, readFact, setFact } from '#server/platform/site-facts.ts';
import { resetLobby } from '#server/platform/streams/outbox.ts';

const FACT = 'withdrawals_paused';

/** Returns why no sats may leave, or null if they may. */
export const whyPaused = async (db: Db) => (await readFact(db, FACT)) ?? null;

export async function refuseIfPaused(db: Db) {
  if (await whyPaused(db))
    throw conflict(
      'withdrawals_paused',
      'Withdrawals are paused for now. Your balance is unchanged',
    );
}

/** Keeps withdrawals from resuming just as a new reason to pause them is found. */
export const lockPause = (tx: Tx) => tx.lock(FACT);

/** Tells the administrators too, unless withdrawals were already paused for this reason. */
export async function pauseWithdrawals(tx: Tx, reason: string) {
  await lockPause(tx);
  if ((await whyPaused(tx)) === reason) return;
  await setFact(tx, FACT, reason);
  resetLobby(tx);
  await notifyAdmins(tx, {
    type: 'withdrawals_paused',
    thread: FACT,
    title: 'Withdrawals are paused',
    message: `${reason}.`,
  });
}

export async function liftPause(tx: Tx) {
  await forgetFact(tx, FACT);
  resetLobby(tx);
  await tx.rows(sql`update withdrawals set check_at = ${tx.now()} where id in (
    select id from withdrawals where check_at is not null for update skip locked)`);
  tx.wakeSweep('withdrawals');
}
