import { useHasEntered, usePool } from '#web/live/hooks.ts';
import type { PoolOrder } from './checkout.ts';
import { purchaseOf } from './purchases.ts';

/** The pool is followed while the dialog is open, since it can fill, close or be paid for. */
export function useOffer(order: PoolOrder) {
  const { state, refusal } = usePool(order.pool.id);
  const entered = useHasEntered(order.pool.id);
  const pool = state && state.pool.version >= order.pool.version ? state.pool : order.pool;
  const purchase = purchaseOf(order);
  const owned = purchase.isOwned({ pool, entered, standing: state?.me });
  return {
    pool,
    owned,
    closed: owned
      ? undefined
      : refusal
        ? 'This pool is no longer available'
        : purchase.whyClosed(pool),
  };
}
