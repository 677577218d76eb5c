import { tidy } from '#domain/files/cells.ts';
import type { Sheets } from '#domain/files/rows.ts';
import { invalid } from '#domain/problem.ts';
import { formatNumber } from '#domain/text.ts';
import { decodeText } from './decode-text.ts';
import { readDelimited } from './delimited.ts';
import { isWorkbook, readWorkbook } from './workbook.ts';

const MAX_ROWS = 50_000;
const MAX_LINE = 500_000;

function readText(text: string) {
  if (text.split('\n', MAX_ROWS).some(({ length }) => length > MAX_LINE))
    throw invalid('file', `A line has more than ${formatNumber(MAX_LINE)} characters`);
  return readDelimited(text, MAX_ROWS + 1);
}

/** The one reader of uploaded and pasted tables: CSV and its kin, or an .xlsx workbook. */
export async function readSheets(file: Buffer, decoded?: string): Promise<Sheets> {
  const sheets = isWorkbook(file)
    ? await readWorkbook(file)
    : [readText(decoded ?? decodeText(file))];
  if (sheets.some(({ length }) => length > MAX_ROWS))
    throw invalid('file', `The file has more than ${formatNumber(MAX_ROWS)} rows`);
  return sheets.map((rows) =>
    rows
      .map((cells, index) => ({ number: index + 1, cells: cells.map(tidy) }))
      .filter(({ cells }) => cells.some(Boolean)),
  );
}
