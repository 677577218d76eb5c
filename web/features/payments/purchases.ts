import { JOIN_REFUSALS } from '#domain/pools/joining.ts';
import { isInPlay } from '#domain/pools/status.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import type { CommonPurchaseType, PoolOrder, Purchase } from './checkout.ts';

function whyNotJoinable(pool: PoolView) {
  if (pool.joinable) return undefined;
  if (!isInPlay(pool.status)) return JOIN_REFUSALS.not_open;
  return JOIN_REFUSALS[pool.status === 'full' ? 'pool_full' : 'deadline_passed'];
}

const PURCHASES: Record<CommonPurchaseType, Purchase> = {
  entry_fee: {
    priceLabel: 'Entry Fee',
    priceOf: ({ entryFee }) => entryFee,
    isOwned: ({ entered }) => entered,
    whyClosed: whyNotJoinable,
    ownedTitle: 'You are in',
    paidTitle: 'Payment Successful',
    freeTitle: 'Successfully Joined!',
    success: "You've successfully joined the pool! Make your first pick now.",
    failure: ['Join Error', 'Failed to join pool. Please try again.'],
    fromBalance: (id, body) => api('POST /api/pools/:id/join', { params: { id }, body }),
  },
  pool_funding: {
    priceLabel: 'Pool funding',
    priceOf: (pool) => pool.creationFee + pool.sponsoredPrizeAmount,
    isOwned: ({ pool }) => pool.status !== 'awaiting_funding' && pool.status !== 'cancelled',
    whyClosed: ({ status }) => (status === 'cancelled' ? 'This pool was cancelled' : undefined),
    ownedTitle: 'Your pool is funded',
    paidTitle: 'Payment Successful',
    success: 'Your pool is open for entries.',
    failure: ['Payment Error', 'Failed to complete payment. Please try again.'],
    fromBalance: (id, body) => api('POST /api/pools/:id/fund', { params: { id }, body }),
  },
};

export const purchaseOf = (order: PoolOrder) =>
  'purchase' in order ? order.purchase : PURCHASES[order.type];
