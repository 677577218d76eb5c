import type { PaymentType } from '#domain/protocol/payments.ts';
import { seat } from './seat.ts';
import { rebuy } from '../mechanics/elimination/rebuy.ts';
import { funding } from './funding.ts';
import type { Purchase } from './purchase.ts';

/** What each type of invoice buys. A deposit buys nothing. */
export const PURCHASES: Record<Exclude<PaymentType, 'deposit'>, Purchase> = {
  entry_fee: seat,
  rebuy,
  pool_funding: funding,
};
