import { fromCalendar, isCalendar } from '#domain/files/schedule/from-calendar.ts';
import { fromJson, isJson } from '#domain/files/schedule/from-json.ts';
import { fromTable } from '#domain/files/schedule/from-table.ts';
import type { Source } from '#domain/files/schedule/source.ts';
import { decodeText } from './decode-text.ts';
import { readSheets } from './read-sheets.ts';
import { isWorkbook } from './workbook.ts';

/** Tells the format from the contents, since pasted text has no name or type. */
export async function readScheduleFile(file: Buffer): Promise<Source> {
  const text = isWorkbook(file) ? '' : decodeText(file);
  if (isCalendar(text)) return fromCalendar(text);
  if (isJson(text)) return fromJson(text);
  return fromTable(await readSheets(file));
}
