import { mechanicOf } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { repeatedGameFaults } from '#domain/pools/repeated-games.ts';
import { termFaults, type TermContext } from '#domain/pools/term-faults.ts';
import { readTerms } from '#domain/pools/terms.ts';
import type { FieldErrors } from '#domain/problem.ts';
import { faultsOf } from '#web/ui/forms.ts';
import { toPayload, type GameValues, type PoolValues } from './values.ts';

interface FormContext extends Omit<TermContext, 'sponsored' | 'listsPlaces'> {
  stored?: GameValues[];
}

/** The limits are checked separately, because `check` stops at the first malformed fields. */
export function formFaults(
  values: PoolValues,
  { stored, ...context }: FormContext,
  check: () => unknown,
): FieldErrors {
  const payload = toPayload(values);
  const { league } = typeOf(values);
  const terms = readTerms({ ...payload, entryDeadline: null, games: [] }, values.poolType);
  const faults = {
    ...repeatedGameFaults(payload.games, { league, stored, evenInOneWeek: true }),
    ...faultsOf(check),
    ...termFaults(terms, { ...context, sponsored: values.sponsoredPool, listsPlaces: true }),
  };
  const { scoringFields } = mechanicOf(values);
  return Object.fromEntries(
    Object.entries(faults).map(([field, message]) => [
      (field.split('.')[0] ?? '') in scoringFields ? `scoring.${field}` : field,
      message,
    ]),
  );
}
