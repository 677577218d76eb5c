import { CsvError, parse } from 'csv-parse/sync';
import Papa from 'papaparse';
import { tidyCell } from '#domain/files/cells.ts';
import type { Sheets } from '#domain/files/rows.ts';
import { invalid } from '#domain/problem.ts';
import { formatNumber } from '#domain/text.ts';
import { decodeText } from './decode-text.ts';
import { isWorkbook, readWorkbook } from './workbook.ts';

const SAMPLE_LENGTH = 20_000;

/**
 * Guesses from the text as one long row, which a title or a ragged row cannot mislead. Quoted text
 * and the commas in dates are left out.
 */
function separatorOf(text: string) {
  const sample = text.slice(0, SAMPLE_LENGTH).replace(/"[^"]*"|\n|, (?=\d{4}\b)/g, ' ');
  return Papa.parse(sample, { delimitersToGuess: ['\t', ';', '|', ','] }).meta.delimiter;
}

/** Reads at most `limit` rows of text whose cells are separated by comma, semicolon, tab or bar. */
function readDelimited(text: string, limit: number): string[][] {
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

const MAX_ROWS = 50_000;
const MAX_LINE = 500_000;

function readText(text: string) {
  if (text.split('\n', MAX_ROWS).some(({ length }) => length > MAX_LINE))
    throw invalid('file', `A line has more than ${formatNumber(MAX_LINE)} characters`);
  return readDelimited(text, MAX_ROWS + 1);
}

/** Reads every uploaded or pasted table, whether it is delimited text or an .xlsx workbook. */
export async function readSheets(file: Buffer, decoded?: string): Promise<Sheets> {
  const sheets = isWorkbook(file)
    ? await readWorkbook(file)
    : [readText(decoded ?? decodeText(file))];
  if (sheets.some(({ length }) => length > MAX_ROWS))
    throw invalid('file', `The file has more than ${formatNumber(MAX_ROWS)} rows`);
  return sheets.map((rows) =>
    rows
      .map((cells, index) => ({ number: index + 1, cells: cells.map(tidyCell) }))
      .filter(({ cells }) => cells.some(Boolean)),
  );
}
