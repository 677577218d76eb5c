import type { PaymentType } from '#domain/protocol/payments.ts';
import { seat } from '../entries/seat.ts';
import { funding } from '../pools/funding.ts';
import type { Purchase } from './purchase.ts';

/** What each type of invoice buys. A deposit buys nothing. */
export const PURCHASES: Partial<Record<PaymentType, Purchase>> = {
  entry_fee: seat,
  pool_funding: funding,
};
