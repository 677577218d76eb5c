import { sum } from '#domain/collections.ts';
import { ENDED_STATUSES } from '#domain/pools/status.ts';
import { type Account, userAccount } from '#server/money/ledger/accounts.ts';
import { post, type Transfer } from '#server/money/ledger/post.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { giftAccount } from './gifts.ts';
import type { Pool } from './pool.ts';

export const potAccount = (poolId: string): Account => `pot:${poolId}`;

/** Each kind of transfer raises or lowers a pool's receipts, but a prize leaves them alone. */
const EFFECT_ON_RECEIPTS = { entry_fee: 1, rebuy: 1, sponsorship: 1, refund: -1, prize: 0 };

export interface PotChange extends Pick<Transfer, 'key' | 'sats'> {
  kind: keyof typeof EFFECT_ON_RECEIPTS;
  /** The sats come from this person's balance, or go to it. */
  userId: string;
  /** If they paid ahead of time, as for a gift, the sats come from this account instead. */
  heldIn?: Account | undefined;
}

/** Sats enter and leave a pot only through this function. The pool's row must be locked. */
export async function changePot(tx: Tx, pool: Pool, changes: readonly PotChange[]) {
  const pot = potAccount(pool.id);
  const transfers = changes.map(({ key, kind, userId, sats, heldIn }) => {
    const user = heldIn ?? userAccount(userId);
    const way = EFFECT_ON_RECEIPTS[kind] > 0 ? { from: user, to: pot } : { from: pot, to: user };
    return { key, kind, sats, poolId: pool.id, ...way };
  });
  await post(tx, transfers);
  pool.prizePool += sum(changes.map(({ kind, sats }) => EFFECT_ON_RECEIPTS[kind] * sats));
}

/**
 * A pot must hold its receipts less its awards, and its unclaimed gifts must be held beside it. If
 * its pool has ended, both must be empty.
 */
export const EXPECTED_POTS = sql`
  select ${potAccount('')}::text || p.id as id, 'The pot of pool ' || p.id as name,
    p.prize_pool - coalesce(awarded.sats, 0) as sats
  from pools p left join (
    select pool_id, sum(sats) as sats
    from prize_awards join prize_periods period on period.id = period_id group by 1
  ) awarded on awarded.pool_id = p.id
  union
  select ${potAccount('')}::text || id, 'The pot of pool ' || id, 0
  from pools where status = any(${ENDED_STATUSES})
  union
  select replace(${giftAccount('*')}, '*', p.id::text), 'The gifts of pool ' || p.id,
    coalesce(sum(g.sats) filter (where g.status = 'open' and p.status <> all(${ENDED_STATUSES})), 0)
  from pool_gifts g join pools p on p.id = g.pool_id group by p.id`;
