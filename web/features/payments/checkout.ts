import { create } from 'zustand';
import type { PaymentType, PaymentView } from '#domain/protocol/payments.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';

export interface PoolOrder {
  type: Exclude<PaymentType, 'deposit'>;
  pool: PoolView;
  /** An invoice that the server has made already. */
  payment?: PaymentView | undefined;
  /** They came by an invite, which has shown them the price. */
  invited?: boolean;
}

export type Order = PoolOrder | { type: 'deposit' };

/** The shell hosts the dialog, because paying often removes the button that opened it. */
export const checkoutStore = create<{ order?: Order | undefined }>(() => ({}));

export const openCheckout = (order: Order) => checkoutStore.setState({ order });
export const closeCheckout = () => checkoutStore.setState({ order: undefined });
