import { CsvError, parse, type Options } from 'csv-parse/sync';
import { groupBy } from '#domain/collections.ts';
import { invalid } from '#domain/problem.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_ROWS = 100;

const LENIENT: Options = { relax_column_count: true, relax_quotes: true, ltrim: true };

/** Under the right delimiter, many rows agree on a width of more than one cell. */
function agreement(text: string, delimiter: string): number {
  const rows = parse(text, {
    ...LENIENT,
    delimiter,
    to: SAMPLE_ROWS,
    skip_records_with_error: true,
  });
  const byWidth = [...groupBy(rows, ({ length }) => length)].filter(([width]) => width > 1);
  return Math.max(0, ...byWidth.map(([width, alike]) => alike.length + width / 1000));
}

function sniff(text: string): string {
  const scores = DELIMITERS.map((delimiter) => agreement(text, delimiter));
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** The cells of comma, semicolon, tab or bar separated text, to at most `limit` rows. */
export function readDelimited(text: string, limit: number): string[][] {
  const delimiter = /^"?sep=(.)"?\n/i.exec(text)?.[1] ?? sniff(text);
  try {
    return parse(text, { ...LENIENT, delimiter, to: limit });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw invalid('file', `A quotation mark after row ${Number(error.records)} is never closed`);
  }
}
