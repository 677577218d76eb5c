import { timeSlices } from '#server/platform/clock.ts';
import { stringify, type Options } from 'csv-stringify/sync';

/** Maps each heading to the way that its cell is read from a line. */
export type Columns<Line> = Record<string, (line: Line) => string | number | null>;

const FOR_EXCEL: Options = {
  record_delimiter: 'windows',
  escape_formulas: true,
  // Where Excel splits on semicolons, a formula after one begins a cell, even within quotes.
  cast: { string: (text) => text.replaceAll(/;(?=[\s"]*[=+\-@])/g, ";'") },
};

/** Yields a batch at a time. Excel needs the byte order mark to read the file as UTF-8. */
export async function* csvOf<Line>(
  columns: Columns<Line>,
  batches: Iterable<Line[]> | AsyncIterable<Line[]>,
) {
  yield stringify([Object.keys(columns)], { ...FOR_EXCEL, bom: true });
  const cells = Object.values(columns);
  const cellsOf = (line: Line) => cells.map((cell) => cell(line));
  const pause = timeSlices();
  for await (const lines of batches) {
    yield stringify(lines.map(cellsOf), FOR_EXCEL);
    await pause();
  }
}

const MAX_NAME_PART = 40;

/** Keeps only letters, digits and hyphens, which every file system takes. */
function slug(text: string) {
  const words = text.normalize('NFC').match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  return Array.from(words.join('-')).slice(0, MAX_NAME_PART).join('').replace(/-$/, '');
}

export const csvName = (poolName: string, contents: string) =>
  `${slug(poolName) || 'pool'}-${slug(contents)}.csv`;
