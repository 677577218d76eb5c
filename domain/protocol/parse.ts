import type { z } from 'zod';
import { invalidFields, type FieldErrors } from '../problem.ts';

const MAX_REPORTED_FIELDS = 100;

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};

const inWords = (name: PropertyKey) =>
  String(name)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase();

/**
 * Names a field for a sentence: `games.2.homeTeam` is "The home team of game 3". Programs find its
 * path among the keys of `fields`.
 */
export function fieldName(path: PropertyKey[] = []) {
  const at = path.findLastIndex((part) => typeof part === 'number');
  const item = at > 0 && `${inWords(path[at - 1] ?? '').replace(/s$/, '')} ${Number(path[at]) + 1}`;
  const last = path.at(-1) ?? 'value';
  if (item && typeof last === 'number') return `The value of ${item}`;
  // Some keys are the sender's own words, such as a team's name.
  if (!/^[a-z][a-zA-Z\d]*$/.test(String(last))) return `The value of "${String(last)}"`;
  return `The ${inWords(last)}${item ? ` of ${item}` : ''}`;
}

/** This serves where a schema has no sentence of its own, so that every message names its field. */
function predicateFor(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'is required';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be one of: ${issue.values.map(String).join(', ')}`;
    case 'too_big':
      return `is over the limit of ${issue.maximum}`;
    case 'too_small':
      return `is under the minimum of ${issue.minimum}`;
    case 'custom':
      return typeof issue.params?.predicate === 'string' ? issue.params.predicate : 'is not valid';
    default:
      return 'is not valid';
  }
}

export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, {
    error: (issue) => `${fieldName(issue.path)} ${predicateFor(issue)}`,
  });
  if (result.success) return result.data;

  const fields: FieldErrors = {};
  for (const issue of result.error.issues.slice(0, MAX_REPORTED_FIELDS)) {
    fields[issue.path.map(String).join('.') || 'body'] ??= issue.message;
  }
  throw invalidFields(fields);
}
