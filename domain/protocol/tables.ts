import { z } from 'zod';
import { blankable } from './fields.ts';

const COLUMNS_RULE = 'Give columns by number and meaning, such as 2:date,5:home,6:none';

const countFrom = (noun: string, from: number) => {
  const rule = `The ${noun} must be a whole number from ${from} to 50,000`;
  return z
    .string(rule)
    .regex(/^\d{1,5}$/, rule)
    .transform(Number)
    .refine((number) => number >= from && number <= 50_000, rule);
};

/** Any route that takes a table is told how to read it by this query. */
export const tableAnswers = z.object({
  columns: blankable(
    z
      .string(COLUMNS_RULE)
      .max(8000, COLUMNS_RULE)
      .regex(/^(?:auto|\d{1,3}:\w{1,40}(?:,\d{1,3}:\w{1,40})*)$/, COLUMNS_RULE),
  ).describe(
    'Such as `2:date,6:none`, which is remembered for the same headings. `auto` forgets that',
  ),
  headerRow: blankable(countFrom('header row', 0)).describe('0 for a table with no headings'),
  sheet: blankable(countFrom('sheet', 1)).describe('Of a workbook, from 1'),
});

export type TableAnswers = Partial<z.output<typeof tableAnswers>>;

const options = z.array(z.object({ value: z.string(), label: z.string() }));

const question = z.object({
  name: z.string().describe('The query parameter that answers it'),
  message: z.string(),
  options,
});

export type Question = z.output<typeof question>;

const reading = z
  .object({
    sheet: z.int(),
    sheets: z.int(),
    headerRow: z.int().nullable(),
    signature: z.string().nullable().describe('Equal for tables with the same headings'),
    columns: z.array(z.object({ heading: z.string(), meaning: z.string().nullable() })),
    rows: z.array(z.object({ row: z.int(), cells: z.array(z.string()) })).describe('The first few'),
    meanings: options.describe('What a column can be taken for'),
    chosen: z.string().describe('The `columns` that applied. Any other column was guessed'),
    remembered: z.boolean().describe('True if those are from an earlier file'),
    byLine: z.boolean().describe('True for a list that was read by its lines, and not by columns'),
  })
  .meta({ id: 'Reading' });

export type Reading = z.output<typeof reading>;

export const rowProblem = z.object({
  row: z.int(),
  message: z.string(),
  kept: z.boolean().optional().describe('True if the row was read all the same'),
});

/** Every route that reads a file answers with these notes. */
export const fileNotes = z.object({
  problems: z.array(rowProblem),
  questions: z
    .array(question)
    .describe('What the file leaves open. Until there are none, what was read is provisional'),
  reading: reading.nullable().describe('Null for a file that is not a table'),
});

export type FileNotes = z.output<typeof fileNotes>;
export type TableNotes = Omit<FileNotes, 'problems'>;
