import { MECHANIC_TERMS } from '../mechanics/registry.ts';
import type { FieldErrors } from '../problem.ts';
import { OPTION_NAMES, OPTIONS } from './options.ts';
import type { Terms } from './terms.ts';

export const FROZEN_REASON =
  'Fixed since the first entry, because people have joined on these terms.';

const sorted = (record: object) => Object.entries(record).map(String).toSorted();

/** An entrant pays for these terms. Each is keyed by the field of a request that sets it. */
const frozenTerms = (terms: Terms): Record<string, { name: string; value: unknown }> => ({
  entryFee: { name: 'The entry fee', value: terms.entryFee },
  sponsoredPrizeAmount: { name: 'The sponsored prize', value: terms.sponsoredPrizeAmount },
  prizeDistribution: { name: 'The prize split', value: terms.prizePlaces },
  prizeWeeks: { name: 'The weeks that have a prize', value: terms.prizeWeeks },
  periodPercents: { name: 'The prize split', value: terms.periodPercents },
  rounds: { name: 'The rounds', value: terms.rounds.map(sorted) },
  resultsBy: { name: 'Who enters results', value: terms.resultsBy },
  reviewMinutes: { name: 'The review window', value: terms.reviewMinutes },
  poolType: { name: 'The pool type', value: terms.poolType },
  week: { name: 'The first week', value: terms.firstWeek },
  lastWeek: { name: 'The last week', value: terms.lastWeek },
  scoringRules: { name: 'The scoring', value: sorted(terms.scoringRules) },
  tiebreakerQuestion: { name: 'The tiebreaker', value: terms.tiebreakerQuestion },
  ...MECHANIC_TERMS.frozen(terms),
  ...Object.fromEntries(
    OPTIONS.map((field) => [field, { name: OPTION_NAMES[field], value: terms[field] }]),
  ),
});

/** Gives each term that differs the refusal that it gets once someone has joined. */
export function changedTerms(old: Terms, next: Terms): FieldErrors {
  const before = frozenTerms(old);
  return Object.fromEntries(
    Object.entries(frozenTerms(next))
      .filter(([field, { value }]) => String(value) !== String(before[field]?.value))
      .map(([field, { name }]) => [field, `${name} cannot change once someone has joined`]),
  );
}
