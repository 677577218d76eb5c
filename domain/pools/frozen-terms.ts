import type { FieldErrors } from '../problem.ts';
import type { Terms } from './terms.ts';

export const FROZEN_REASON =
  'Fixed since the first entry, because people have joined on these terms.';

const sorted = (record: object) => Object.entries(record).map(String).toSorted();

/** What an entrant pays for, by the field that sets it. */
const TERMS: Record<string, [name: string, read: (terms: Terms) => unknown]> = {
  entryFee: ['The entry fee', (terms) => terms.entryFee],
  sponsoredPrizeAmount: ['The sponsored prize', (terms) => terms.sponsoredPrizeAmount],
  prizeDistribution: ['The prize split', (terms) => sorted(terms.prizeDistribution)],
  resultsBy: ['Who enters results', (terms) => terms.resultsBy],
  reviewMinutes: ['The review window', (terms) => terms.reviewMinutes],
  poolType: ['The pool type', (terms) => terms.poolType],
  week: ['The first week', (terms) => terms.firstWeek],
  lastWeek: ['The last week', (terms) => terms.lastWeek],
  scoringRules: ['The scoring', (terms) => sorted(terms.scoringRules)],
  tiebreakerQuestion: ['The tiebreaker', (terms) => terms.tiebreakerQuestion],
  rebuyEnabled: ['The rebuy', (terms) => terms.rebuyEnabled],
  rebuyDeadlineWeek: [
    'The rebuy deadline',
    (terms) => terms.rebuyEnabled && terms.rebuyDeadlineWeek,
  ],
};

/** The terms that differ, each with the refusal that it gets once someone has joined. */
export function changedTerms(old: Terms, next: Terms): FieldErrors {
  const changed = Object.entries(TERMS).filter(
    ([, [, read]]) => String(read(old)) !== String(read(next)),
  );
  return Object.fromEntries(
    changed.map(([field, [name]]) => [field, `${name} cannot change once someone has joined`]),
  );
}
