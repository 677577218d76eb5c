import { CsvError, parse } from 'csv-parse/sync';
import Papa from 'papaparse';
import { invalid } from '#domain/problem.ts';

const SAMPLE_LENGTH = 20_000;

/** Asked of one long row, so that a title or a ragged row misleads nobody. Dates hold commas too. */
function separatorOf(text: string) {
  const sample = text.slice(0, SAMPLE_LENGTH).replace(/"[^"]*"|\n|, (?=\d{4}\b)/g, ' ');
  return Papa.parse(sample, { delimitersToGuess: ['\t', ';', '|', ','] }).meta.delimiter;
}

/** The cells of comma, semicolon, tab or bar separated text, to at most `limit` rows. */
export function readDelimited(text: string, limit: number): string[][] {
  try {
    return parse(text, {
      delimiter: /^"?sep=(.)"?\n/i.exec(text)?.[1] ?? separatorOf(text),
      to: limit,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw invalid('file', `A quotation mark after row ${Number(error.records)} is never closed`);
  }
}
