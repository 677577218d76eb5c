import {
  set,
  type FieldValues,
  type Path,
  type Resolver,
  type UseFormReturn,
} from 'react-hook-form';
import { Problem, type FieldErrors } from '#domain/problem.ts';

/** The domain's checks, which the server runs too, report faults by throwing. */
export function faultsOf(check: () => unknown): FieldErrors {
  try {
    check();
    return {};
  } catch (error) {
    if (error instanceof Problem && error.fields) return error.fields;
    throw error;
  }
}

export const resolveWith =
  <Values extends FieldValues>(
    findFaults: (values: Values) => FieldErrors | Promise<FieldErrors>,
  ): Resolver<Values> =>
  async (values) => {
    const faults = Object.entries(await findFaults(values));
    if (faults.length === 0) return { values, errors: {} };
    const errors = {};
    for (const [field, message] of faults) set(errors, field, { type: 'domain', message });
    return { values: {}, errors };
  };

export function showServerFaults<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  error: unknown,
) {
  if (!(error instanceof Problem)) return;
  for (const [field, message] of Object.entries(error.fields ?? {})) {
    form.setError(field as Path<Values>, { message }, { shouldFocus: true });
  }
}

export function bind<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  name: Path<Values>,
  options?: Parameters<UseFormReturn<Values>['register']>[1],
) {
  return {
    ...form.register(name, options),
    error: form.getFieldState(name, form.formState).error?.message,
  };
}

/** A cleared number input reads as `fallback`. */
export const asNumber = (fallback = 0) => ({
  setValueAs: (value: unknown) => (value === '' ? fallback : Number(value)),
});
