import { api } from '#web/live/api.ts';
import type { PoolOrder } from './checkout.ts';

interface Purchase {
  priceLabel: string;
  paidTitle: string;
  freeTitle?: string;
  success: string;
  failure: [title: string, fallback: string];
  fromBalance: (poolId: string, amount: number) => Promise<unknown>;
}

export const PURCHASES: Record<PoolOrder['type'], Purchase> = {
  entry_fee: {
    priceLabel: 'Entry Fee',
    paidTitle: 'Payment Successful',
    freeTitle: 'Successfully Joined!',
    success: "You've successfully joined the pool! Make your first pick now.",
    failure: ['Join Error', 'Failed to join pool. Please try again.'],
    fromBalance: (id, amount) =>
      api('POST /api/pools/:id/join', { params: { id }, body: { amount } }),
  },
  rebuy: {
    priceLabel: 'Rebuy',
    paidTitle: 'Rebuy Successful!',
    success: 'You are back in. Make your next pick now.',
    failure: ['Rebuy Failed', 'Failed to process rebuy. Please try again.'],
    fromBalance: (id, amount) =>
      api('POST /api/pools/:id/rebuy', { params: { id }, body: { amount } }),
  },
  pool_funding: {
    priceLabel: 'Pool funding',
    paidTitle: 'Payment Successful',
    success: 'Your pool is open for entries.',
    failure: ['Payment Error', 'Failed to complete payment. Please try again.'],
    fromBalance: (id, amount) =>
      api('POST /api/pools/:id/fund', { params: { id }, body: { amount } }),
  },
};
