import { mechanicOf } from '#domain/mechanics/registry.ts';
import { termFaults, type TermContext } from '#domain/pools/term-faults.ts';
import { readTerms } from '#domain/pools/terms.ts';
import type { FieldErrors } from '#domain/problem.ts';
import { faultsOf } from '#web/ui/forms.ts';
import { toPayload, type PoolValues } from './values.ts';

/** All that is wrong at once: `check` stops at malformed fields before it reaches the limits. */
export function formFaults(
  values: PoolValues,
  context: Omit<TermContext, 'sponsored'>,
  check: () => unknown,
): FieldErrors {
  const terms = readTerms(
    { ...toPayload(values), entryDeadline: null, games: [] },
    values.poolType,
  );
  const faults = {
    ...faultsOf(check),
    ...termFaults(terms, { ...context, sponsored: values.sponsoredPool }),
  };
  const { scoringFields } = mechanicOf(values);
  return Object.fromEntries(
    Object.entries(faults).map(([field, message]) => [
      field in scoringFields ? `scoring.${field}` : field,
      message,
    ]),
  );
}
