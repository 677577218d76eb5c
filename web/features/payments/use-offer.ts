import { useAccount, usePool } from '#web/live/hooks.ts';
import type { PoolOrder } from './checkout.ts';
import { purchaseOf } from './purchases.ts';

/** The pool is followed while the dialog is open, since it can fill, close or be paid for. */
export function useOffer(order: PoolOrder) {
  const { state, refusal } = usePool(order.pool.id);
  const held =
    useAccount().state?.entries.filter(({ poolId }) => poolId === order.pool.id).length ?? 0;
  const pool = state && state.pool.version >= order.pool.version ? state.pool : order.pool;
  const purchase = purchaseOf(order);
  const buyer = {
    pool,
    held,
    standing: state?.mine.find(({ entryId }) => entryId === order.entryId),
  };
  const owned = purchase.isOwned(buyer);
  return {
    pool,
    owned,
    most: purchase.many?.most(buyer) ?? 1,
    closed: owned
      ? undefined
      : refusal
        ? 'This pool is no longer available'
        : purchase.whyClosed(buyer),
  };
}
