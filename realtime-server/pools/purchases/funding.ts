import { whyCannotJoin } from '#domain/pools/joining.ts';
import { may, refusalOf } from '#domain/pools/policy.ts';
import { conflict } from '#domain/problem.ts';
import { OPERATOR, userAccount } from '#server/money/ledger/accounts.ts';
import { post } from '#server/money/ledger/post.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { inviteBack } from '../manage/copies.ts';
import { announcePool, announceStandings, tellLobby } from '../records/announce.ts';
import type { Pool } from '../records/pool.ts';
import { changePot } from '../records/pot.ts';
import type { Purchase } from './purchase.ts';

export const fundingSats = (pool: Pool) => pool.creationFee + pool.sponsoredPrizeAmount;

/** Funding pays the creation fee and the sponsored prize, which together open a pool. */
export const funding: Purchase = {
  async offer(db, pool, { userId }) {
    if (!may({ id: userId }, 'fund', pool)) return { refusal: refusalOf('fund') };
    if (pool.status !== 'awaiting_funding') {
      const refusal = conflict('not_awaiting_funding', 'This pool is not waiting for funding');
      return { refusal, owned: pool.status !== 'cancelled' };
    }
    if (whyCannotJoin({ ...pool, status: 'active' }, db.now())) {
      const refusal = conflict('deadline_passed', 'It is too late for anyone to join this pool');
      return { refusal };
    }
    return { sats: fundingSats(pool) };
  },

  async deliver(tx, pool, { userId }) {
    const { id: poolId, creationFee, sponsoredPrizeAmount: prize } = pool;
    const fee = { from: userAccount(userId), to: OPERATOR, sats: creationFee, poolId } as const;
    await post(tx, [{ key: `creation:${poolId}`, kind: 'creation_fee', ...fee }]);
    await changePot(tx, pool, [
      { key: `sponsorship:${poolId}`, kind: 'sponsorship', userId, sats: prize },
    ]);
    pool.status = 'active';
    await inviteBack(tx, pool);
    publish(tx, `user:${userId}`, 'pool:opened', { poolId });
    tellLobby(tx, pool, 'created');
    announcePool(tx, pool);
    announceStandings(tx, pool);
  },

  receipt: (pool) => `${pool.name} is open for entries.`,
  invoiceLabel: 'pool funding',
};
