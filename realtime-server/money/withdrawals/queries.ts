import { mostWithdrawable } from '#domain/money/withdrawals.ts';
import type { PageQuery } from '#domain/protocol/fields.ts';
import type { WithdrawalView } from '#domain/protocol/withdrawals.ts';
import { DAY, MINUTE } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { newestFirst, pageOf } from '#server/platform/http/paging.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { OPERATOR, userAccount } from '../ledger/accounts.ts';
import { balanceOf } from '../ledger/queries.ts';
import { Withdrawal } from './entities.ts';

const STUCK_AFTER = 10 * MINUTE;

export const presentWithdrawal = (withdrawal: Withdrawal): WithdrawalView => ({
  id: withdrawal.id,
  status: withdrawal.status,
  amount: withdrawal.amount,
  fee: withdrawal.fee,
  feeCap: withdrawal.feeCap,
  paymentHash: withdrawal.paymentHash,
  lightningAddress: withdrawal.lightningAddress,
  poolId: withdrawal.poolId,
  ofFees: withdrawal.account === OPERATOR,
  reason: withdrawal.status === 'failed' ? withdrawal.reason : null,
  createdAt: withdrawal.createdAt.toISOString(),
});

export function announceWithdrawal(tx: Tx, withdrawal: Withdrawal) {
  const { id, userId } = withdrawal;
  publish(tx, `user:${userId}`, 'withdrawal:updated', presentWithdrawal(withdrawal), id);
}

export async function recentWithdrawals(db: Db, userId: string) {
  return (await db.em.find(Withdrawal, { userId }, newestFirst(20))).map(presentWithdrawal);
}

/** Returns what is left of the user's limit for any 24 hours. Failed withdrawals do not count. */
export async function leftToday(db: Db, userId: string): Promise<number> {
  const { sats } = await db.one<{ sats: number }>(sql`
    select coalesce(sum(amount), 0)::bigint as sats from withdrawals
    where user_id = ${userId} and account = ${userAccount(userId)}
      and status <> 'failed' and created_at > ${after(db.now(), -DAY)}`);
  return Math.max(0, db.settings.dailyWithdrawalLimitSats - sats);
}

export const withdrawableBy = async (db: Db, userId: string) =>
  Math.min(mostWithdrawable(await balanceOf(db, userAccount(userId))), await leftToday(db, userId));

export async function pendingWithdrawals(db: Db, { limit, cursor = 0 }: PageQuery) {
  const rows = await db.rows<Withdrawal & { username: string }>(sql`
    select w.*, u.username from withdrawals w join users u on u.id = w.user_id
    where w.check_at is not null and w.position > ${cursor} order by w.position limit ${limit + 1}`);
  const { items, nextCursor } = pageOf(rows, limit, ({ position }) => position);
  const withdrawals = items.map((row) => ({
    ...presentWithdrawal(row),
    username: row.username,
    note: row.note,
    stuck: after(row.createdAt, STUCK_AFTER) <= db.now(),
  }));
  return { withdrawals, nextCursor };
}

export const countStuck = (db: Db) =>
  db.em.count(Withdrawal, {
    checkAt: { $ne: null },
    createdAt: { $lte: after(db.now(), -STUCK_AFTER) },
  });
