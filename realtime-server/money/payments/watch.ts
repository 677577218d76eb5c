import { recheckWithdrawal } from '../withdrawals/finish.ts';
import { after } from '#server/platform/clock.ts';
import { sql } from '#server/platform/database/sql.ts';
import { forEachDue } from '#server/platform/sweeps.ts';
import type { MoneySite } from '../site.ts';
import { reconcilePayment } from './settle.ts';

export const RECHECK_MS = 10_000;
const BATCH = 100;

export async function sweepPayments(site: MoneySite) {
  const now = site.clock.now();
  for (let claimed = BATCH; claimed === BATCH;) {
    // The node announces no expiry, so an invoice is also looked at just after its time is up.
    const due = await site.db.writer().rows<{ paymentHash: string }>(sql`
      update lightning_payments set check_at = least(${after(now, RECHECK_MS)},
        case when expires_at > ${now} then expires_at + interval '2 s' end)
      where id in (
        select id from lightning_payments where check_at <= ${now}
        order by check_at limit ${BATCH} for update skip locked)
      returning payment_hash`);
    await forEachDue(due, site.log, ({ paymentHash }) => reconcilePayment(site, paymentHash));
    claimed = due.length;
  }
}

const recheckAll = ({ db }: MoneySite) =>
  db.transaction(async (tx) => {
    await tx.rows(sql`
      update lightning_payments set check_at = ${tx.now()} where id in (
        select id from lightning_payments where check_at is not null for update skip locked)`);
    tx.wakeSweep('payments');
  });

/** Settles each invoice the moment that the node reports it, and any that were missed. */
export async function watchPayments(site: MoneySite) {
  const stopWatching = site.node.watchInvoices({
    onPaid(hash) {
      site.background.run(`Payment ${hash}`, reconcilePayment(site, hash));
      // Such a node also reports the payments that it has sent, and one may have been refunded.
      if (site.node.doubted) site.background.run(`Payment ${hash}`, recheckWithdrawal(site, hash));
    },
    onGap: () => site.background.run('Checking open invoices', recheckAll(site)),
  });
  await recheckAll(site);
  return stopWatching;
}
