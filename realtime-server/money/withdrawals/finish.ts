import { nameOfAddress } from '#domain/money/destinations.ts';
import { formatSats } from '#domain/money/sats.ts';
import { notify } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { NODE, OPERATOR, WITHDRAWALS } from '../ledger/accounts.ts';
import { post } from '../ledger/post.ts';
import type { PayResult } from '../lightning/node.ts';
import type { MoneySite } from '../site.ts';
import { Withdrawal } from './entities.ts';
import { pauseWithdrawals } from './pause.ts';
import { announceWithdrawal } from './queries.ts';

async function markPaid(tx: Tx, { id }: Withdrawal, feeSats: number) {
  const [paid] = await tx.rows<Withdrawal>(sql`
    update withdrawals set status = 'paid', fee = least(${feeSats}::bigint, fee_cap), check_at = null
    where id = ${id} and status = 'pending' returning *`);
  if (!paid) return false;

  const { userId, account, poolId, amount, fee, feeCap } = paid;
  await post(tx, [
    {
      key: `withdrawal-end:${id}`,
      kind: 'withdrawal_paid',
      from: WITHDRAWALS,
      to: NODE,
      sats: amount + fee,
      poolId,
    },
    {
      key: `fee-return:${id}`,
      kind: 'fee_return',
      from: WITHDRAWALS,
      to: account,
      sats: feeCap - fee,
      poolId,
    },
  ]);
  announceWithdrawal(tx, paid);
  if (poolId && paid.lightningAddress) {
    const message = `${formatSats(amount)} went to ${nameOfAddress(paid.lightningAddress)}, for a routing fee of ${formatSats(fee)}.`;
    await notify(tx, [{ userId, poolId, type: 'payout_sent', title: 'Prize sent', message }]);
  }
  return true;
}

/** A failure counts only if no attempt has begun since the one that it speaks of. */
export async function markFailed(tx: Tx, { id, attempts }: Withdrawal, reason: string) {
  const [failed] = await tx.rows<Withdrawal>(sql`
    update withdrawals set status = 'failed', reason = ${reason}, check_at = null
    where id = ${id} and status = 'pending' and attempts = ${attempts} returning *`);
  if (!failed) return;

  const { userId, account, poolId, amount, feeCap } = failed;
  // It shares its key with the payment, so the ledger itself refuses to do both.
  await post(tx, [
    {
      key: `withdrawal-end:${id}`,
      kind: 'withdrawal_failed',
      from: WITHDRAWALS,
      to: account,
      sats: amount + feeCap,
      poolId,
    },
  ]);
  announceWithdrawal(tx, failed);
  const title = poolId ? 'Your prize could not be sent' : 'Withdrawal failed';
  const kept = poolId ? 'The prize' : `The ${formatSats(amount)}`;
  const message = `${reason}. ${kept} stayed in ${account === OPERATOR ? "the site's fees" : 'your balance'}.`;
  await notify(tx, [{ userId, poolId, type: 'withdrawal_failed', title, message }]);
}

export async function finishWithdrawal(site: MoneySite, withdrawal: Withdrawal, result: PayResult) {
  const { db } = site;
  if (result.status === 'failed')
    return db.transaction((tx) => markFailed(tx, withdrawal, result.reason));
  if (await db.transaction((tx) => markPaid(tx, withdrawal, result.feeSats))) return undefined;

  const refunded = await db.reader().em.count(Withdrawal, { id: withdrawal.id, status: 'failed' });
  return refunded
    ? pauseWithdrawals(
        site,
        `The node paid withdrawal ${withdrawal.id} after reporting that it failed`,
      )
    : undefined;
}
