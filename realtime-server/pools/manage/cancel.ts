import { formatSats } from '#domain/money/sats.ts';
import { may, requireRight } from '#domain/pools/policy.ts';
import { isLocked } from '#domain/pools/slots.ts';
import { conflict } from '#domain/problem.ts';
import { potAccount, userAccount } from '#server/money/ledger/accounts.ts';
import { post } from '#server/money/ledger/post.ts';
import { cancelInvoices } from '#server/money/payments/cancel-invoices.ts';
import type { Viewer } from '#server/people/accounts/sessions.ts';
import { notify } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { visiblePool } from '../records/access.ts';
import { announcePool, announceStandings } from '../records/announce.ts';
import { loadEntrants } from '../records/entrants.ts';
import { lockWholePool } from '../records/locks.ts';
import { appendToLog } from '../records/log.ts';
import type { Pool } from '../records/pool.ts';

/** Empties the pot back to whoever filled it. `why` follows the pool's name in each notice. */
export async function refundEveryone(tx: Tx, pool: Pool, why: string) {
  const { id: poolId, creatorId } = pool;
  const owed = new Map((await loadEntrants(tx, poolId)).map((e) => [e.userId, e.paidSats]));
  if (pool.status !== 'awaiting_funding' && pool.sponsoredPrizeAmount > 0) {
    owed.set(creatorId, (owed.get(creatorId) ?? 0) + pool.sponsoredPrizeAmount);
  }

  await post(
    tx,
    [...owed].map(([userId, sats]) => ({
      key: `refund:${poolId}:${userId}`,
      kind: 'refund',
      from: potAccount(poolId),
      to: userAccount(userId),
      sats,
      poolId,
    })),
  );
  await notify(
    tx,
    [...owed].map(([userId, sats]) => ({
      userId,
      poolId: pool.deletedAt ? null : poolId,
      ...(sats > 0
        ? {
            type: 'refund',
            title: 'Refund',
            message: `${pool.name} ${why}. ${formatSats(sats)} went back to your balance.`,
          }
        : { type: 'pool_cancelled', title: 'Pool cancelled', message: `${pool.name} ${why}.` }),
    })),
  );
  pool.prizePool = 0;
}

/** The last step for any pool: nothing more is due, and nothing more can be bought. */
export async function closePool(tx: Tx, pool: Pool, status: 'completed' | 'cancelled') {
  await cancelInvoices(
    tx,
    pool.id,
    status === 'completed' ? 'The pool has ended' : 'The pool was cancelled',
  );
  // Nobody else ever saw an unfunded pool, and its end must not show it to them.
  if (pool.status === 'awaiting_funding') pool.visibility = 'private';
  Object.assign(pool, {
    status,
    settlesAt: null,
    nextLockAt: null,
    dueAt: null,
    awaitingTiebreaker: false,
    live: false,
    disputed: false,
  });
  announcePool(tx, pool);
  announceStandings(tx, pool);
}

export async function cancelPool(tx: Tx, poolId: string, viewer: Viewer): Promise<Pool> {
  await lockWholePool(tx, poolId);
  const pool = await visiblePool(tx, poolId, viewer);
  requireRight(viewer, 'cancel', pool);
  if (pool.status === 'cancelled') return pool;
  if (pool.status === 'completed') throw conflict('pool_ended', 'The prizes have been paid');
  if (!may(viewer, 'overrule', pool) && isLocked({ locksAt: pool.firstLockAt }, pool, tx.now())) {
    throw conflict('play_begun', 'Play has begun, so only an administrator can cancel this pool');
  }

  const message = `Cancelled the pool and refunded ${formatSats(pool.prizePool)}`;
  await appendToLog(tx, poolId, viewer, [{ kind: 'cancellation', message }]);
  await refundEveryone(tx, pool, 'was cancelled');
  await closePool(tx, pool, 'cancelled');
  return pool;
}
