export type FieldErrors = Record<string, string>;

export interface Failure {
  success: false;
  code: string;
  error: string;
  message: string;
  fields?: FieldErrors;
}

/** A problem is a refusal whose message is fit to show. Anything else that is thrown is a bug. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly fields?: FieldErrors,
    /** These fields are added to the answer, such as how a refused file was read. */
    readonly more?: object,
  ) {
    super(message);
  }

  toFailure(): Failure {
    const { code, message, fields, more } = this;
    return { ...more, success: false, code, error: message, message, ...(fields && { fields }) };
  }
}

export function invalidFields(fields: FieldErrors): Problem {
  const [first = 'The request is not valid'] = Object.values(fields);
  return new Problem(400, 'invalid_input', first, fields);
}

export const invalid = (field: string, message: string) => invalidFields({ [field]: message });

/** Refuses picks that cannot stand together, and names the one to leave out if that is known. */
export const invalidSheet = (message: string, index: number) =>
  invalidFields({ picks: message, ...(index >= 0 && { [`picks.${index}`]: message }) });

/** Gives the place in its request of the pick that a refusal names, if it names one. */
export function pickAtFault({ fields = {} }: Problem) {
  const [, index] = /\bpicks\.(\d+)/.exec(Object.keys(fields).join()) ?? [];
  return index === undefined ? undefined : Number(index);
}

export const signInRequired = () => new Problem(401, 'sign_in_required', 'Please log in first');

export const forbidden = (message: string, fields?: FieldErrors) =>
  new Problem(403, 'forbidden', message, fields);

export const notFound = (thing: string) => new Problem(404, 'not_found', `${thing} not found`);

export const conflict = (code: string, message: string, fields?: FieldErrors) =>
  new Problem(409, code, message, fields);

/** A form shows this conflict beside one field. */
export const conflictAt = (code: string, field: string, message: string) =>
  conflict(code, message, { [field]: message });

export const tooLarge = (field: string, message: string) =>
  new Problem(413, 'body_too_large', message, { [field]: message });
