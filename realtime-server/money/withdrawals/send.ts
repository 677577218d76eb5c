import { finishWithdrawal } from './finish.ts';
import { User } from '#server/people/accounts/entities.ts';
import { LATE_REQUEST_MARGIN } from '../lightning/doubts.ts';
import { MINUTE } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import { sql } from '#server/platform/database/sql.ts';
import { PaymentRefused } from '../lightning/node.ts';
import type { MoneySite } from '../site.ts';
import { Withdrawal } from './entities.ts';
import { pauseWithdrawals, whyPaused } from './pause.ts';

/** A claim outlasts a server's wait for the node, plus any likely skew between servers' clocks. */
export const SEND_CLAIM_MS = 3 * MINUTE;
const MAX_AT_ONCE = 50;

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
  const reason = `The node has lost its record of withdrawal ${withdrawal.id}`;
  await site.db.transaction((tx) => pauseWithdrawals(tx, reason));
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
    if (node.doubted && expiresAt <= now && after(expiresAt, LATE_REQUEST_MARGIN) > now) return;
  }
  const reason =
    withdrawal.reason ?? (expiresAt <= now && 'The invoice expired before it could be paid');
  if (reason) return finishWithdrawal(site, withdrawal, { status: 'failed', reason });

  const claimed = (await whyPaused(db.reader())) ? undefined : await claim(site, withdrawal);
  if (!claimed) return;
  // If the database is ever restored, this line still says whose payment it was.
  const { username } = await db.reader().em.findOneOrFail(User, withdrawal.userId);
  site.log.info({ paymentHash, username, account: withdrawal.account }, 'Sending a withdrawal');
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
