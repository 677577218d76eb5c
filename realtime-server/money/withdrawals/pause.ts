import { conflict } from '#domain/problem.ts';
import { notifyAdmins } from '#server/people/notifications/notify.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { forgetFact, readFact, setFact } from '#server/platform/site-facts.ts';
import { resetLobby } from '#server/platform/streams/outbox.ts';
import { auditLedger } from '../ledger/audit.ts';
import type { MoneySite } from '../site.ts';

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

/** Tells the administrators too, unless withdrawals were already paused for this reason. */
export const pauseWithdrawals = ({ db }: MoneySite, reason: string) =>
  db.transaction(async (tx) => {
    if ((await whyPaused(tx)) === reason) return;
    await setFact(tx, FACT, reason);
    resetLobby(tx);
    await notifyAdmins(tx, {
      type: 'withdrawals_paused',
      thread: FACT,
      title: 'Withdrawals are paused',
      message: `${reason}.`,
    });
  });

export async function auditOrPause(site: MoneySite) {
  const audit = await site.db.snapshot((db) => auditLedger(db, site.shop));
  if (!audit.balanced) {
    site.log.error({ faults: audit.faults }, 'The ledger failed its audit');
    await pauseWithdrawals(site, 'The ledger failed its audit');
  }
  return audit;
}

export async function resumeWithdrawals(site: MoneySite) {
  if (!(await auditOrPause(site)).balanced) {
    throw conflict('audit_failed', 'Withdrawals cannot resume while the ledger fails its audit');
  }
  await site.db.transaction(async (tx) => {
    await forgetFact(tx, FACT);
    resetLobby(tx);
    await tx.rows(sql`update withdrawals set check_at = ${tx.now()} where check_at is not null`);
    tx.wakeSweep('withdrawals');
  });
}
