import { countOf } from '../text.ts';

export const formatSats = (sats: number) => countOf(sats, 'sat');
export const formatPrice = (sats: number) => (sats > 0 ? formatSats(sats) : 'FREE');

export const MIN_ENTRY_FEE_SATS = 100;
export const MAX_ENTRY_FEE_SATS = 1_000_000;
export const MIN_SPONSORED_PRIZE_SATS = 100;
/** This is ten bitcoin, which is also the most that LND puts on one invoice. */
export const MAX_AMOUNT_SATS = 1_000_000_000;
