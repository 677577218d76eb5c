import { create } from 'zustand';
import type { PaymentType, PaymentView } from '#domain/protocol/payments.ts';
import type { PoolView, StandingView } from '#domain/protocol/pool-views.ts';
import type { Proof } from '../auth/ProofPrompt.tsx';

interface Buyer {
  pool: PoolView;
  /** Counts the buyer's entries in the pool. */
  held: number;
  standing: StandingView | null | undefined;
}

export interface Goods {
  quantity: number;
  entryId: string | undefined;
}

export interface Purchase {
  priceLabel: string;
  priceOf: (pool: PoolView) => number;
  isOwned: (buyer: Buyer) => boolean;
  whyClosed: (buyer: Buyer) => string | undefined;
  /** A purchase that can be had in numbers says how many are on offer, and what they are. */
  many?: { label: string; most: (buyer: Buyer) => number } | undefined;
  /** Says what an invoice must name of the goods. */
  invoiceFor?: (goods: Goods) => Partial<Goods> & { squares?: number[] };
  /** This title is for a buyer who got the purchase in some other way than through this dialog. */
  ownedTitle: string;
  paidTitle: string;
  freeTitle?: string;
  success: string;
  failure: [title: string, fallback: string];
  /** If it resolves to a sentence, that is shown in place of `success`. */
  fromBalance: (
    poolId: string,
    body: { amount: number } & Partial<Proof>,
    goods: Goods,
  ) => Promise<unknown>;
}

export type CommonPurchaseType = 'entry_fee' | 'pool_funding';

/** Whatever sells something else describes that `purchase` in the order. */
type Bought =
  | { type: CommonPurchaseType }
  | { type: Exclude<PaymentType, 'deposit'>; purchase: Purchase };

export type PoolOrder = Bought & {
  pool: PoolView;
  /** A purchase for one of the buyer's entries names it. */
  entryId?: string;
  /** The server may have made an invoice already, as it does for a new pool. */
  payment?: PaymentView | undefined;
  /** An invite has already shown the price, so the invoice can be made without asking. */
  invited?: boolean;
};

export type Order = PoolOrder | { type: 'deposit' };

/** The shell hosts the dialog, because paying often removes the button that opened it. */
export const checkoutStore = create<{ order?: Order | undefined }>(() => ({}));

export const openCheckout = (order: Order) => checkoutStore.setState({ order });
export const closeCheckout = () => checkoutStore.setState({ order: undefined });
