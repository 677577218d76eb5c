import { after } from '#server/platform/clock.ts';
import { Payment } from './payments/entities.ts';
import { forEachDue } from '#server/platform/sweeps.ts';
import type { MoneySite } from './site.ts';
import { recheckWithdrawal } from './withdrawals/finish.ts';
import { sql, Sql } from '#server/platform/database/sql.ts';
import { INVOICE_DOUBT, PAYMENT_DOUBT } from './lightning/doubts.ts';
import { reconcilePayment } from './payments/settle.ts';

const BATCH = 20;

/** Each wait is half of the row's age, since relays limit how often they may be asked. */
function claimDue({ db, clock }: MoneySite, table: Sql) {
  const now = sql`${clock.now()}::timestamptz`;
  return db.writer().rows<Pick<Payment, 'id' | 'paymentHash' | 'expiresAt'>>(sql`
    update ${table} set recheck_at =
      ${now} + least(interval '12 h', greatest(interval '10 s', (${now} - created_at) / 2))
    where id in (
      select id from ${table} where recheck_at <= ${now}
      order by recheck_at limit ${BATCH} for update skip locked)
    returning id, payment_hash, expires_at`);
}

/** A row is given up only after an answer, so that an outage cannot use up its time. */
async function recheckAll(
  site: MoneySite,
  table: Sql,
  doubtMs: number,
  ask: (site: MoneySite, paymentHash: string) => Promise<void>,
) {
  for (let claimed = BATCH; claimed === BATCH && !site.stopping.aborted;) {
    const due = await claimDue(site, table);
    await forEachDue(due, site.log, async ({ id, paymentHash, expiresAt }) => {
      const isLast = after(expiresAt, doubtMs) <= site.clock.now();
      await ask(site, paymentHash);
      if (isLast)
        await site.db.writer().rows(sql`update ${table} set recheck_at = null where id = ${id}`);
    });
    claimed = due.length;
  }
}

/** Asks a doubted node again about the invoices that it closed and the payments that it failed. */
export async function sweepRechecks(site: MoneySite) {
  if (!site.node.doubted) return;
  await recheckAll(site, sql`withdrawals`, PAYMENT_DOUBT, recheckWithdrawal);
  await recheckAll(site, sql`lightning_payments`, INVOICE_DOUBT, reconcilePayment);
}
