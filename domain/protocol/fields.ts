import { z } from 'zod';
import { MAX_WEEK, normalizeWeek } from '../pools/weeks.ts';
import { formatNumber } from '../text.ts';
import { parseInstant } from '../time/instants.ts';
import { fieldName } from './parse.ts';

// These are control characters, half a surrogate pair, and marks that reorder the text.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;

export const isPrintable = (text: string) => !UNPRINTABLE.test(text);

const MAX_EXCERPT_LENGTH = 200;

/** Makes a stranger's words fit to show: one line, of a bounded length. */
export function excerptOf(text: string) {
  const line = text.split(UNPRINTABLE).join(' ').replace(/\s+/g, ' ').trim();
  const characters = Array.from(line);
  return characters.length > MAX_EXCERPT_LENGTH
    ? `${characters.slice(0, MAX_EXCERPT_LENGTH).join('')}…`
    : line;
}

type Issue = { path?: PropertyKey[] | undefined };

const about = (predicate: string) => (issue: Issue) => `${fieldName(issue.path)} ${predicate}`;

interface LabelOptions {
  optional?: boolean;
  required?: string;
  tooLong?: string;
}

/** A label is one trimmed line of text. */
export function label(maxLength: number, { optional, required, tooLong }: LabelOptions = {}) {
  return z
    .string({ error: (issue) => (issue.input == null ? required : undefined) })
    .trim()
    .min(optional ? 0 : 1, { error: required ?? about('is required') })
    .max(maxLength, { error: tooLong ?? about(`must be at most ${maxLength} characters`) })
    .refine(isPrintable, { error: about('must not contain control characters') });
}

/** Plain text may have several lines. Each ends in a line feed, and a tab reads as a space. */
export const plainText = (maxLength: number) =>
  z
    .string()
    .overwrite((text) => text.replaceAll(/\r\n?/g, '\n').replaceAll('\t', ' ').trim())
    .max(maxLength, { error: about(`must be at most ${formatNumber(maxLength)} characters`) })
    .refine((text) => isPrintable(text.replaceAll('\n', ' ')), {
      error: about('must not contain control characters'),
    });

export function wholeNumber(min: number, max: number, errors: { min?: string; max?: string } = {}) {
  const whole = about('must be a whole number');
  return z
    .int({ error: (issue) => (issue.input === undefined ? undefined : whole(issue)) })
    .min(min, { error: errors.min ?? about(`must be at least ${formatNumber(min)}`) })
    .max(max, { error: errors.max ?? about(`must be at most ${formatNumber(max)}`) });
}

/** Forms send an empty string or null for a field left blank; both read as null. */
export const blankable = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (value === '' ? null : value), schema.nullable()).optional();

export const id = z.guid({ error: about('must be a UUID') }).toLowerCase();

/** The specification sends the caller's id. It proves nothing, and must be the caller's own. */
export const ownId = blankable(id).describe('Optional. If sent, it must be your own id');

export const whichEntry = z.object({
  entryId: id.optional().describe('One of my entries. Without it, my first'),
});

/** Every edit of what is picked takes this field, whether of games, teams or a series. */
export const keepPicks = z
  .boolean()
  .optional()
  .describe('If true, an edit that could clear picks is refused with 409, which says how many');

export const hex32 = z
  .string()
  .toLowerCase()
  .regex(/^[0-9a-f]{64}$/, { error: about('must be 64 hexadecimal digits') });

const INSTANT_FAULTS = {
  malformed: 'must be a date and time, such as 2026-09-13T13:00',
  skipped: 'does not exist in New York: the clocks skip that hour',
};

export const instant = (required?: string) =>
  label(40, { required })
    .transform((text, context) => {
      const parsed = parseInstant(text);
      if ('instant' in parsed) return parsed.instant;
      const params = { predicate: INSTANT_FAULTS[parsed.fault] };
      context.issues.push({ code: 'custom', input: text, params });
      return z.NEVER;
    })
    .describe('ISO 8601. Without an offset it is New York time');

export const weekLabel = z.preprocess(
  (value) => (Number.isInteger(value) ? String(value) : value),
  label(50, { required: 'Week is required' }).refine(
    (text) => !/^-?\d{1,3}$/.test(text) || (Number(text) >= 1 && Number(text) <= MAX_WEEK),
    { error: `Week must be from 1 to ${MAX_WEEK}` },
  ),
);

export const week = weekLabel.transform(normalizeWeek).describe('"Week 3", 3, or any label');

export const digits = (error: (issue: Issue) => string) =>
  z
    .string({ error })
    .regex(/^\d{1,15}$/, { error })
    .transform(Number);

export const DEFAULT_PAGE = 100;

export const pageQuery = z.object({
  limit: digits(about('must be a whole number from 1 to 1,000'))
    .pipe(wholeNumber(1, 1000))
    .default(DEFAULT_PAGE),
  cursor: digits(about('must be one that an earlier page gave')).optional(),
});

export type PageQuery = z.output<typeof pageQuery>;

export const nextCursor = z.string().nullable();
export const isoTime = z.iso.datetime();

/** A route with a `contentType` answers with this. A `filename` makes browsers save it. */
export const textAnswer = z.object({
  /** Text that may be large comes in pieces. */
  text: z.union([z.string(), z.custom<AsyncIterable<string>>()]),
  filename: z.string().optional(),
});

export const timedText = z
  .object({ message: z.string(), times: z.array(isoTime) })
  .optional()
  .describe('If the message names times: its words with U+001F in place of each, and the instants');
