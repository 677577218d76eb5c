import type { FileNotes } from '../protocol/tables.ts';

export const MAX_FILE_BYTES = 5 * 1024 * 1024;

/** A row that is not blank, numbered as its spreadsheet or editor numbers it. */
export interface Row {
  number: number;
  cells: string[];
}

/** A text file is one sheet, and a workbook may be several. */
export type Sheets = readonly (readonly Row[])[];

export type RowProblem = FileNotes['problems'][number];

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
