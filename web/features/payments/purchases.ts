import { JOIN_BAR_MESSAGES } from '#domain/pools/joining.ts';
import { isInPlay } from '#domain/pools/status.ts';
import type { PoolView, StandingView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import type { Proof } from '../auth/ProofPrompt.tsx';
import type { PoolOrder } from './checkout.ts';

interface Buyer {
  pool: PoolView;
  entered: boolean;
  standing: StandingView | null | undefined;
}

interface Purchase {
  priceLabel: string;
  priceOf: (pool: PoolView) => number;
  isOwned: (buyer: Buyer) => boolean;
  whyClosed: (pool: PoolView) => string | undefined;
  /** For a buyer who has come by it some other way than through this dialog. */
  ownedTitle: string;
  paidTitle: string;
  freeTitle?: string;
  success: string;
  failure: [title: string, fallback: string];
  fromBalance: (poolId: string, body: { amount: number } & Partial<Proof>) => Promise<unknown>;
}

function whyNotJoinable(pool: PoolView) {
  if (pool.joinable) return undefined;
  if (!isInPlay(pool.status)) return JOIN_BAR_MESSAGES.not_open;
  return JOIN_BAR_MESSAGES[pool.status === 'full' ? 'pool_full' : 'deadline_passed'];
}

export const PURCHASES: Record<PoolOrder['type'], Purchase> = {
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
  rebuy: {
    priceLabel: 'Rebuy',
    priceOf: ({ entryFee }) => entryFee,
    isOwned: ({ standing }) => standing?.eliminated === false,
    whyClosed: ({ status }) => (isInPlay(status) ? undefined : 'Play is over'),
    ownedTitle: 'You are back in',
    paidTitle: 'Rebuy Successful!',
    success: 'You are back in. Make your next pick now.',
    failure: ['Rebuy Failed', 'Failed to process rebuy. Please try again.'],
    fromBalance: (id, body) => api('POST /api/pools/:id/rebuy', { params: { id }, body }),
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
