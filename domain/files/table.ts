import { invalid } from '../problem.ts';
import { foldName } from '../text.ts';

export const MAX_FILE_BYTES = 5 * 1024 * 1024;

/** A row that is not blank, numbered as its spreadsheet or editor numbers it. */
export interface Row {
  number: number;
  cells: string[];
}

/** A text file is one sheet, and a workbook may be several. */
export type Sheets = readonly (readonly Row[])[];

export interface RowProblem {
  row: number;
  message: string;
}

/** For each column, the headings that people give it, the surest first. */
export type Headings<Column extends string> = Record<Column, readonly string[]>;

export interface Table<Column extends string> {
  has: (column: Column) => boolean;
  /** The header's cells as they were written, and where among them each column is. */
  header: readonly string[];
  columns: ReadonlyMap<Column, number>;
  /** A column that the file lacks reads as empty. */
  records: ({ row: number } & Record<Column, string>)[];
}

/** So that `Home Team`, `home_team` and `HOMETEAM` are one heading. */
export const foldHeading = (text: string) => foldName(text).replace(/[^\p{L}\p{N}+]/gu, '');

/** Text pasted from a web page brings line breaks, hard spaces and invisible characters. */
export const tidy = (cell: string) =>
  cell
    // A joiner between emoji is part of the picture.
    .replace(/(?!\u200d\p{Extended_Pictographic})[\p{Cf}\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');

const ROWS_ABOVE_HEADER = 50;

function columnsIn<Column extends string>(cells: string[], headings: Headings<Column>) {
  const folded = cells.map(foldHeading);
  const found = new Map<Column, number>();
  for (const [column, names] of Object.entries(headings) as [Column, string[]][]) {
    const at = names.map((name) => folded.indexOf(foldHeading(name))).find((index) => index >= 0);
    if (at !== undefined) found.set(column, at);
  }
  return found;
}

/**
 * The rows under the first header that has what is needed, below any title and on any sheet.
 * `reword` is for headings whose meaning depends on their neighbours.
 */
export function findTable<Column extends string>(
  sheets: Sheets,
  headings: Headings<Column>,
  suffices: (has: (column: Column) => boolean) => boolean,
  reword = (cells: string[]) => cells,
): Table<Column> | undefined {
  for (const rows of sheets) {
    for (const [index, header] of rows.slice(0, ROWS_ABOVE_HEADER).entries()) {
      const columns = columnsIn(reword(header.cells), headings);
      const has = (column: Column) => columns.has(column);
      if (!suffices(has)) continue;
      const repeatsHeader = ({ cells }: Row) =>
        [...columns.values()].every((at) => cells[at] === header.cells[at]);
      const records = rows
        .slice(index + 1)
        .filter((row) => !repeatsHeader(row))
        .map(({ number, cells }) => {
          const values = (Object.keys(headings) as Column[]).map(
            (column) => [column, cells[columns.get(column) ?? -1] ?? ''] as const,
          );
          return { ...(Object.fromEntries(values) as Record<Column, string>), row: number };
        });
      return { has, header: header.cells, columns, records };
    }
  }
  return undefined;
}

export const noHeader = (needs: string) =>
  invalid('file', `No header row was found. The file needs ${needs}`);

/** Reads `-3`, `85.5`, `85,5`, `85½` or `(3)`. Not `1,234`, which could be either of two numbers. */
export function readNumber(text: string): number | undefined {
  const plain = text
    .replace(/[０-９．]/g, (wide) => wide.normalize('NFKC'))
    .replace(/^'/, '')
    .replace(/^\((.*)\)$/, '-$1')
    .replace(/[−–]/, '-')
    .replace(/\s*½$/, '.5')
    .replace(/,(\d{1,2})$/, '.$1');
  return /^[-+]?(?:\d{1,9}(?:\.\d+)?|\.\d+|\d(?:\.\d+)?e\+0\d)$/i.test(plain)
    ? Number(plain)
    : undefined;
}

/** Reads each record, and names by row those that `read` refuses with a sentence. */
export function readRecords<Source extends { row: number }, Item extends object>(
  records: readonly Source[],
  read: (record: Source) => Item | string | undefined,
) {
  const items: Item[] = [];
  const problems: RowProblem[] = [];
  for (const record of records) {
    const result = read(record);
    if (typeof result === 'string') problems.push({ row: record.row, message: result });
    else if (result) items.push(result);
  }
  return { items, problems };
}

/** A cell as a message may show it. */
export const quoted = (cell: string) =>
  cell ? `"${cell.length > 60 ? `${cell.slice(0, 60)}…` : cell}"` : 'An empty cell';
