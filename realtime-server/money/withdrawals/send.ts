import { nameOfAddress } from '#domain/money/destinations.ts';
import { formatSats } from '#domain/money/sats.ts';
import { MINUTE } from '#domain/time/display.ts';
import { notifyUser } from '#server/people/notifications/notify.ts';
import { after } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { NODE, OPERATOR, WITHDRAWALS } from '../ledger/accounts.ts';
import { post } from '../ledger/post.ts';
import { PaymentRefused, type PayResult } from '../lightning/node.ts';
import type { MoneySite } from '../site.ts';
import { Withdrawal } from './entities.ts';
import { pauseWithdrawals, whyPaused } from './pause.ts';
import { announceWithdrawal } from './queries.ts';

/** A claim outlasts a server's wait for the node, plus any likely skew between servers' clocks. */
export const SEND_CLAIM_MS = 3 * MINUTE;
const MAX_AT_ONCE = 50;
export const PRIZE_NOT_SENT = 'Your prize could not be sent';

/** Of any number of servers that read the same state, one gets to send. */
async function claim({ db, clock }: MoneySite, { id, attempts }: Withdrawal) {
  const until = after(clock.now(), SEND_CLAIM_MS);
  const [claimed] = await db.writer().rows<Withdrawal>(sql`
    update withdrawals set attempts = attempts + 1, claimed_until = ${until}
    where id = ${id} and status = 'pending' and attempts = ${attempts} returning *`);
  return claimed;
}

async function updateWithdrawal({ db }: MoneySite, { id }: Withdrawal, facts: Partial<Withdrawal>) {
  await db.writer().em.nativeUpdate(Withdrawal, id, facts);
}

/** The node would refuse it again, so it is not resent. It is refunded once its claim lapses. */
function noteRefusal({ db }: MoneySite, { id }: Withdrawal) {
  const reason = "The site's node refused to pay that invoice";
  return db.writer().em.nativeUpdate(Withdrawal, { id, status: 'pending' }, { reason });
}

const FORGOTTEN = 'The node had this payment in flight, and now has no record of it';

/** It may have been paid, so it is not refunded. Withdrawals pause only once, and so can resume. */
async function reportForgotten(site: MoneySite, withdrawal: Withdrawal) {
  if (withdrawal.note === FORGOTTEN) return;
  await pauseWithdrawals(site, `The node has lost its record of withdrawal ${withdrawal.id}`);
  await updateWithdrawal(site, withdrawal, { note: FORGOTTEN });
}

/**
 * Takes one withdrawal as far as the node's answers allow. If anything here throws, the sats stay
 * reserved and the sweep comes back, so nothing is refunded on a guess.
 */
export async function advanceWithdrawal(site: MoneySite, withdrawal: Withdrawal) {
  const { db, node, clock } = site;
  const { invoice, paymentHash, amount, feeCap, attempts, claimedUntil, expiresAt } = withdrawal;
  if (withdrawal.status !== 'pending' || withdrawal.nodeKey !== node.publicKey) return;

  // The time is read first, since "absent" counts only if nobody could be sending when we ask.
  const now = clock.now();
  if (attempts > 0) {
    const state = await node.lookUpPayment(paymentHash);
    if (state.status === 'paid' || state.status === 'failed')
      return finishWithdrawal(site, withdrawal, state);
    if (state.status === 'pending')
      return updateWithdrawal(site, withdrawal, { seenInFlight: true });
    if (withdrawal.seenInFlight) return reportForgotten(site, withdrawal);
    if (claimedUntil && claimedUntil > now) return;
  }
  const reason =
    withdrawal.reason ?? (expiresAt <= now && 'The invoice expired before it could be paid');
  if (reason) return finishWithdrawal(site, withdrawal, { status: 'failed', reason });

  const claimed = (await whyPaused(db.reader())) ? undefined : await claim(site, withdrawal);
  if (!claimed) return;
  const result = await node
    .pay({ invoice, paymentHash, sats: amount, maxFeeSats: feeCap })
    .catch(async (error: unknown) => {
      await updateWithdrawal(site, claimed, { note: String(error).slice(0, 200) });
      if (error instanceof PaymentRefused) await noteRefusal(site, claimed);
      throw error;
    });
  await finishWithdrawal(site, claimed, result);
}

/** Each runs in the background, as a payment can hang for a minute. Old ones are checked less. */
export async function sweepWithdrawals(site: MoneySite) {
  const { db, clock, background } = site;
  const now = sql`${clock.now()}::timestamptz`;
  const due = await db.writer().rows<Withdrawal>(sql`
    update withdrawals
    set check_at = ${now} + least(interval '10 min', greatest(interval '5 s', (${now} - created_at) / 10))
    where id in (
      select id from withdrawals where check_at <= ${now} order by check_at
      limit ${Math.max(0, MAX_AT_ONCE - background.size)} for update skip locked)
    returning *`);
  for (const withdrawal of due)
    background.run(`Withdrawal ${withdrawal.id}`, advanceWithdrawal(site, withdrawal));
}

/** A payment and a refund share one key, so the ledger itself refuses to do both. */
const endKeyOf = (id: string) => `withdrawal-end:${id}`;

async function markPaid(tx: Tx, { id }: Withdrawal, feeSats: number) {
  const [paid] = await tx.rows<Withdrawal>(sql`
    update withdrawals set status = 'paid', fee = least(${feeSats}::bigint, fee_cap), check_at = null
    where id = ${id} and status = 'pending' returning *`);
  if (!paid) return false;

  const { userId, account, poolId, amount, fee, feeCap } = paid;
  const reserved = { from: WITHDRAWALS, poolId } as const;
  await post(tx, [
    { ...reserved, key: endKeyOf(id), kind: 'withdrawal_paid', to: NODE, sats: amount + fee },
    { ...reserved, key: `fee-return:${id}`, kind: 'fee_return', to: account, sats: feeCap - fee },
  ]);
  announceWithdrawal(tx, paid);
  if (poolId && paid.lightningAddress) {
    const message = `${formatSats(amount)} went to ${nameOfAddress(paid.lightningAddress)}, for a routing fee of ${formatSats(fee)}.`;
    await notifyUser(tx, userId, { poolId, type: 'payout_sent', title: 'Prize sent', message });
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
  const reserved = { from: WITHDRAWALS, sats: amount + feeCap, poolId } as const;
  await post(tx, [{ ...reserved, key: endKeyOf(id), kind: 'withdrawal_failed', to: account }]);
  announceWithdrawal(tx, failed);
  const title = poolId ? PRIZE_NOT_SENT : 'Withdrawal failed';
  const kept = poolId ? 'The prize' : `The ${formatSats(amount)}`;
  const message = `${reason}. ${kept} stayed in ${account === OPERATOR ? "the site's fees" : 'your balance'}.`;
  await notifyUser(tx, userId, { poolId, type: 'withdrawal_failed', title, message });
}

async function finishWithdrawal(site: MoneySite, withdrawal: Withdrawal, result: PayResult) {
  if (result.status === 'failed')
    return site.db.transaction((tx) => markFailed(tx, withdrawal, result.reason));
  if (await site.db.transaction((tx) => markPaid(tx, withdrawal, result.feeSats))) return;
  const { id } = withdrawal;
  const refunded = await site.db.reader().em.count(Withdrawal, { id, status: 'failed' });
  if (refunded)
    await pauseWithdrawals(site, `The node paid withdrawal ${id} after reporting that it failed`);
}
