import { post } from '../ledger/post.ts';
import type { MoneySite } from '../site.ts';
import { firstRecheck } from '../lightning/doubts.ts';
import { addUnbooked } from '../unbooked/records.ts';
import { Tx } from '#server/platform/database/database.ts';
import type { PayResult } from '../lightning/node.ts';
import { notifyUser } from '#server/people/notifications/notify.ts';
import { sql } from '#server/platform/database/sql.ts';
import { formatSats } from '#domain/money/sats.ts';
import { pauseWithdrawals } from './pause.ts';
import { NODE, OPERATOR, WITHDRAWALS } from '../ledger/accounts.ts';
import { nameOfAddress } from '#domain/money/destinations.ts';
import { Withdrawal } from './entities.ts';
import { announceWithdrawal } from './queries.ts';

export const PRIZE_NOT_SENT = 'Your prize could not be sent';

/** A payment and a refund share one key, so the ledger itself refuses to do both. */
const endKeyOf = (id: string) => `withdrawal-end:${id}`;

async function markPaid(tx: Tx, { id }: Withdrawal, feeSats: number) {
  const [paid] = await tx.rows<Withdrawal>(sql`
    update withdrawals set status = 'paid', fee = least(${feeSats}::bigint, fee_cap),
      excess_fee = greatest(${feeSats}::bigint - fee_cap, 0), check_at = null
    where id = ${id} and status = 'pending' returning *`);
  if (!paid) return false;

  const { userId, account, poolId, amount, fee, feeCap, excessFee } = paid;
  const reserved = { from: WITHDRAWALS, poolId } as const;
  await post(tx, [
    { ...reserved, key: endKeyOf(id), kind: 'withdrawal_paid', to: NODE, sats: amount + fee },
    { ...reserved, key: `fee-return:${id}`, kind: 'fee_return', to: account, sats: feeCap - fee },
    {
      key: `excess-fee:${id}`,
      kind: 'excess_fee',
      from: OPERATOR,
      to: NODE,
      sats: excessFee,
      isLoss: true,
    },
  ]);
  announceWithdrawal(tx, paid);
  if (poolId && paid.lightningAddress) {
    const message = `${formatSats(amount)} went to ${nameOfAddress(paid.lightningAddress)}, for a routing fee of ${formatSats(fee)}.`;
    await notifyUser(tx, userId, { poolId, type: 'payout_sent', title: 'Prize sent', message });
  }
  return true;
}

/** A failure counts only if no attempt has begun since the one that it speaks of. */
export async function markFailed(
  tx: Tx,
  { id, attempts }: Withdrawal,
  reason: string,
  recheckAt: Date | null = null,
) {
  const [failed] = await tx.rows<Withdrawal>(sql`
    update withdrawals set status = 'failed', reason = ${reason}, check_at = null,
      recheck_at = ${recheckAt}
    where id = ${id} and status = 'pending' and attempts = ${attempts} returning *`);
  if (!failed) return;

  const { userId, account, poolId, amount, feeCap } = failed;
  const reserved = { from: WITHDRAWALS, sats: amount + feeCap, poolId } as const;
  await post(tx, [{ ...reserved, key: endKeyOf(id), kind: 'withdrawal_failed', to: account }]);
  announceWithdrawal(tx, failed);
  const title = poolId ? PRIZE_NOT_SENT : 'Withdrawal failed';
  const kept = poolId ? 'The prize' : `The ${formatSats(amount)}`;
  const message = `${reason}. ${kept} stayed in ${account === OPERATOR ? "the site's fees" : 'your balance'}.`;
  await notifyUser(tx, userId, { poolId, type: 'withdrawal_failed', title, message });
}

/** The sats have both left and been refunded, so an administrator must say who bears that. */
async function reportPaidAfterRefund({ db }: MoneySite, id: string, feeSats: number) {
  await db.transaction(async (tx) => {
    const [refunded] = await tx.rows<Withdrawal>(sql`
      update withdrawals set recheck_at = null where id = ${id} and status = 'failed' returning *`);
    if (!refunded) return;
    const { paymentHash, amount, account, createdAt } = refunded;
    const added = await addUnbooked(tx, [
      {
        paymentHash,
        incoming: false,
        ended: true,
        sats: amount + feeSats,
        createdAt,
        likelyAccount: account,
        description: 'A withdrawal that was refunded as failed, and then arrived',
      },
    ]);
    if (added > 0)
      await pauseWithdrawals(tx, `The node paid withdrawal ${id} after reporting that it failed`);
  });
}

export async function finishWithdrawal(site: MoneySite, withdrawal: Withdrawal, result: PayResult) {
  const { db, node, clock } = site;
  if (result.status === 'failed') {
    const recheckAt = withdrawal.attempts > 0 ? firstRecheck(node, clock.now()) : null;
    return db.transaction((tx) => markFailed(tx, withdrawal, result.reason, recheckAt));
  }
  if (!(await db.transaction((tx) => markPaid(tx, withdrawal, result.feeSats))))
    await reportPaidAfterRefund(site, withdrawal.id, result.feeSats);
}

/** Asks the node again about a refunded withdrawal, if it is one that is still in doubt. */
export async function recheckWithdrawal(site: MoneySite, paymentHash: string) {
  const doubtful = await site.db
    .reader()
    .em.findOne(Withdrawal, { paymentHash, recheckAt: { $ne: null } });
  const state = doubtful && (await site.node.lookUpPayment(paymentHash));
  if (doubtful && state?.status === 'paid')
    await reportPaidAfterRefund(site, doubtful.id, state.feeSats);
}
