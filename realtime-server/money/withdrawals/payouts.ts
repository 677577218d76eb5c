import { PRIZE_NOT_SENT } from './finish.ts';
import { mostWithdrawable } from '#domain/money/withdrawals.ts';
import { conflict, Problem } from '#domain/problem.ts';
import { MINUTE } from '#domain/time/display.ts';
import { User } from '#server/people/accounts/entities.ts';
import { notifyUser } from '#server/people/notifications/notify.ts';
import { after } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { userAccount } from '../ledger/accounts.ts';
import { balanceOf } from '../ledger/queries.ts';
import type { MoneySite } from '../site.ts';
import { PendingPayout } from './entities.ts';
import { refuseIfPaused } from './pause.ts';
import { reserveWithdrawal, unusedInvoiceFrom } from './reserve.ts';

const LEASE = MINUTE;
const BATCH = 10;

/** Queues a payout for each winner who has saved an address, in the transaction that pays them. */
export async function queuePayouts(
  tx: Tx,
  poolId: string,
  prizes: readonly { userId: string; sats: number }[],
) {
  const queued = await tx.rows(sql`
    insert into pending_payouts (user_id, pool_id, sats, check_at)
    select u.id, ${poolId}, sats, ${tx.now()}
    from jsonb_to_recordset(${json(prizes)}) as ("userId" uuid, sats bigint)
    join users u on u.id = "userId" and u.lightning_address is not null
    returning id`);
  if (queued.length > 0) tx.wakeSweep('payouts');
}

/** Whichever server removes the row is the one that acts on it. */
const takePayout = ({ db }: MoneySite, { id }: PendingPayout, work: (tx: Tx) => Promise<unknown>) =>
  db.transaction(async (tx) => {
    if (await tx.em.nativeDelete(PendingPayout, id)) await work(tx);
  });

async function sendPayout(site: MoneySite, payout: PendingPayout) {
  const { userId, poolId } = payout;
  const db = site.db.reader();
  const account = userAccount(userId);
  const { lightningAddress } = await db.em.findOneOrFail(User, userId);
  if (!lightningAddress) throw conflict('no_address', 'You have no Lightning address saved');
  await refuseIfPaused(db);
  const sats = mostWithdrawable(Math.min(payout.sats, await balanceOf(db, account)));
  if (sats === 0) throw conflict('too_small', 'It is too small to cover a routing fee');

  const payable = await unusedInvoiceFrom(site, lightningAddress, sats);
  const reservation = { userId, account, poolId, lightningAddress };
  await takePayout(site, payout, (tx) => reserveWithdrawal(tx, site.node, payable, reservation));
}

async function sendOrExplain(site: MoneySite, payout: PendingPayout) {
  try {
    await sendPayout(site, payout);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { userId, poolId } = payout;
    const message = `${error.message}. The prize is in your balance.`;
    const notice = { poolId, type: 'withdrawal_failed', title: PRIZE_NOT_SENT, message } as const;
    await takePayout(site, payout, (tx) => notifyUser(tx, userId, notice));
  }
}

export async function sweepPayouts(site: MoneySite) {
  const now = site.clock.now();
  const due = await site.db.writer().rows<PendingPayout>(sql`
    update pending_payouts set check_at = ${after(now, LEASE)}
    where id in (select id from pending_payouts where check_at <= ${now} limit ${BATCH} for update skip locked)
    returning *`);
  for (const payout of due) site.background.run('An automatic payout', sendOrExplain(site, payout));
}
