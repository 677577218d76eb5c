import type { FileNotes } from '../protocol/tables.ts';

export const MAX_FILE_BYTES = 5 * 1024 * 1024;

/** Blank rows are left out, but the rest are numbered as their spreadsheet or editor shows them. */
export interface Row {
  number: number;
  cells: string[];
}

/** A text file is one sheet, and a workbook may be several. */
export type Sheets = readonly (readonly Row[])[];

export type RowProblem = FileNotes['problems'][number];

/** Reads each record. A string from `read` refuses the record, and becomes its row's problem. */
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
