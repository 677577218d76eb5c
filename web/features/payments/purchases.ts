import { roomForEntries, roomForGifts } from '#domain/pools/entries.ts';
import { JOIN_REFUSALS } from '#domain/pools/joining.ts';
import { isInPlay } from '#domain/pools/status.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { viewEntry } from '#web/live/hooks.ts';
import type { CommonPurchaseType, PoolOrder, Purchase } from './checkout.ts';

function whyNotJoinable({ pool }: { pool: PoolView }) {
  if (pool.joinable) return undefined;
  if (!isInPlay(pool.status)) return JOIN_REFUSALS.not_open;
  return JOIN_REFUSALS[pool.status === 'full' ? 'pool_full' : 'deadline_passed'];
}

const buyEntries = (id: string, body: { amount: number; quantity: number }) =>
  api('POST /api/pools/:id/entries', { params: { id }, body });

const FIRST_ENTRY: Purchase = {
  priceLabel: 'Entry Fee',
  priceOf: ({ entryFee }) => entryFee,
  many: { label: 'Entries', most: ({ pool, held }) => roomForEntries(pool, held) },
  // An order for one names no number, so that paying twice cannot buy a second.
  invoiceFor: ({ quantity }) => (quantity > 1 ? { quantity } : {}),
  isOwned: ({ held }) => held > 0,
  whyClosed: whyNotJoinable,
  ownedTitle: 'You are in',
  paidTitle: 'Payment Successful',
  freeTitle: 'Successfully Joined!',
  success: "You've successfully joined the pool! Make your first pick now.",
  failure: ['Join Error', 'Failed to join pool. Please try again.'],
  fromBalance: (id, body, { quantity }) =>
    quantity > 1
      ? buyEntries(id, { ...body, quantity })
      : api('POST /api/pools/:id/join', { params: { id }, body }),
};

export const MORE_ENTRIES: Purchase = {
  ...FIRST_ENTRY,
  invoiceFor: ({ quantity }) => ({ quantity }),
  isOwned: () => false,
  whyClosed: ({ pool, held }) =>
    held < pool.entriesPerUser
      ? whyNotJoinable({ pool })
      : 'You have all the entries that this pool allows',
  freeTitle: 'Entry added',
  success: 'Each of your entries has picks of its own.',
  async fromBalance(id, body, { quantity }) {
    viewEntry(id, (await buyEntries(id, { ...body, quantity })).entry.id);
  },
};

export const GIFTS: Purchase = {
  priceLabel: 'Gift',
  priceOf: ({ entryFee }) => entryFee,
  many: { label: 'Gift entries', most: ({ pool }) => roomForGifts(pool, 0) },
  invoiceFor: ({ quantity }) => ({ quantity }),
  isOwned: () => false,
  whyClosed: whyNotJoinable,
  ownedTitle: 'Your gifts are ready',
  paidTitle: 'Payment Successful',
  success: 'Send each link to one person.',
  failure: ['Payment Error', 'Failed to complete payment. Please try again.'],
  fromBalance: (id, body, { quantity }) =>
    api('POST /api/pools/:id/gifts', { params: { id }, body: { ...body, quantity } }),
};

const PURCHASES: Record<CommonPurchaseType, Purchase> = {
  entry_fee: FIRST_ENTRY,
  pool_funding: {
    priceLabel: 'Pool funding',
    priceOf: (pool) => pool.creationFee + pool.sponsoredPrizeAmount,
    isOwned: ({ pool }) => pool.status !== 'awaiting_funding' && pool.status !== 'cancelled',
    whyClosed: ({ pool }) => (pool.status === 'cancelled' ? 'This pool was canceled' : undefined),
    ownedTitle: 'Your pool is funded',
    paidTitle: 'Payment Successful',
    success: 'Your pool is open for entries.',
    failure: ['Payment Error', 'Failed to complete payment. Please try again.'],
    fromBalance: (id, body) => api('POST /api/pools/:id/fund', { params: { id }, body }),
  },
};

export const purchaseOf = (order: PoolOrder) =>
  'purchase' in order ? order.purchase : PURCHASES[order.type];
