import { MIN_ENTRY_FEE_SATS, MIN_SPONSORED_PRIZE_SATS } from '../money/sats.ts';
import type { FieldErrors } from '../problem.ts';
import { formatNumber } from '../text.ts';
import type { Terms } from './terms.ts';

export const MAX_SIZE_ON_CREATE = 50;
export const MAX_SIZE_ON_EDIT = 1000;

/** The specification gives creating and editing their own limits and their own words. */
const LIMITS = {
  create: {
    minFirstPlace: 5,
    maxOtherPlace: 95,
    feeTooLow:
      'Regular pools need minimum 100 sats entry fee. Use sponsored pool option for free entry.',
    tooFew: 'Minimum 2 participants',
    tooMany: (max: number) => `Maximum ${formatNumber(max)} participants`,
  },
  edit: {
    minFirstPlace: 1,
    maxOtherPlace: 99,
    feeTooLow: 'Entry fee must be at least 100 sats',
    tooFew: 'Must allow at least 2 participants',
    tooMany: () => 'Too many participants',
  },
};

export interface TermContext {
  form: keyof typeof LIMITS;
  maxPoolSize: number;
  sponsored: boolean;
}

export function termFaults(terms: Terms, { form, maxPoolSize, sponsored }: TermContext) {
  const limits = LIMITS[form];
  const faults: FieldErrors = {};

  if (sponsored && terms.sponsoredPrizeAmount < MIN_SPONSORED_PRIZE_SATS) {
    faults.sponsoredPrizeAmount = terms.sponsoredPrizeAmount
      ? 'Minimum sponsored prize is 100 sats'
      : 'Sponsored pools must specify a prize amount';
  }
  if (!sponsored && terms.entryFee < MIN_ENTRY_FEE_SATS) faults.entryFee = limits.feeTooLow;

  if (terms.maxParticipants < 2) faults.maxParticipants = limits.tooFew;
  if (terms.maxParticipants > maxPoolSize) faults.maxParticipants = limits.tooMany(maxPoolSize);

  const { first, second, third } = terms.prizeDistribution;
  if (first < limits.minFirstPlace) {
    faults.firstPlacePercent = `First place must be at least ${limits.minFirstPlace}%`;
  } else if (first + second + third !== 100) {
    faults.firstPlacePercent = 'Prize percentages must total exactly 100%';
  }
  const otherPlace = `Must be 0 to ${limits.maxOtherPlace}%. Can be 0 for winner-take-all`;
  if (second < 0 || second > limits.maxOtherPlace) faults.secondPlacePercent = otherPlace;
  if (third < 0 || third > limits.maxOtherPlace) faults.thirdPlacePercent = otherPlace;

  return faults;
}
