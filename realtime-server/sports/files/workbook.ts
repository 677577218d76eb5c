import { Unzip, UnzipInflate, zipSync, type Zippable } from 'fflate';
import { invalid, Problem, tooLarge } from '#domain/problem.ts';
import { DAY } from '#domain/time/display.ts';

const MAX_UNPACKED_BYTES = 25 * 1024 * 1024;
const MAX_PARTS = 1000;
const MAX_CELLS = 3_000_000;

/** Deflate packs at most about a thousand to one, so no single step can run far past the limit. */
const STEP_BYTES = 4096;

/** Counts what really comes out, since the sizes that an archive states may be false. */
function unpack(file: Buffer): Map<string, Buffer> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const archive = new Unzip((part) => {
    const chunks: Uint8Array[] = [];
    parts.set(part.name, chunks);
    part.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    part.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < file.length; at += STEP_BYTES) {
    archive.push(file.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= file.length);
    if (size > MAX_UNPACKED_BYTES || parts.size > MAX_PARTS)
      throw tooLarge('file', 'The workbook unpacks to more than 25 MB or 1,000 parts');
  }
  return new Map([...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}

/** The reader fills every empty cell up to the last, so one far-off cell would cost gigabytes. */
function extentOf(sheet: Buffer): number {
  let [rows, columns] = [1, 1];
  const references = /\b(?:r|ref)\s*=\s*["'](?:[A-Z]+\d+:)?([A-Z]*)(\d+)["']/g;
  for (const [, letters = '', row] of sheet.toString().matchAll(references)) {
    rows = Math.max(rows, Number(row));
    const column = letters.split('').reduce((n, letter) => n * 26 + letter.charCodeAt(0) - 64, 0);
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

/** A date cell has no zone, so it becomes the wall-clock time that the spreadsheet shows. */
function cellText(cell: unknown, timed: boolean): string {
  if (typeof cell === 'string' || typeof cell === 'number' || typeof cell === 'boolean')
    return String(cell);
  if (!(cell instanceof Date) || Number.isNaN(cell.getTime())) return '';
  const minute = new Date(Math.round(cell.getTime() / 60_000) * 60_000).toISOString();
  const [date, time] = [minute.slice(0, 10), minute.slice(11, 16)];
  if (cell.getUTCFullYear() <= 1904) return time;
  return time === '00:00' && !timed ? date : `${date} ${time}`;
}

/** Midnight is a time only in a column where other dates have one. */
function sheetText(rows: unknown[][]): string[][] {
  const timed = new Set<number>();
  for (const row of rows) {
    for (const [column, cell] of row.entries())
      if (cell instanceof Date && cell.getTime() % DAY !== 0) timed.add(column);
  }
  return rows.map((row) => row.map((cell, column) => cellText(cell, timed.has(column))));
}

export const isWorkbook = (file: Buffer) => file.toString('latin1', 0, 4) === 'PK\u0003\u0004';

export async function readWorkbook(file: Buffer): Promise<string[][][]> {
  const { default: readXlsx } = await import('read-excel-file/node');
  try {
    const measured: Zippable = {};
    let cells = 0;
    for (const [name, part] of unpack(file)) {
      measured[name] = part;
      if (part.includes('sheetData')) cells += extentOf(part);
    }
    if (cells > MAX_CELLS) throw tooLarge('file', 'The workbook spans more than 3,000,000 cells');
    // The parts are packed again, so that the reader can find nothing that was not measured.
    const sheets = await readXlsx(Buffer.from(zipSync(measured, { level: 0 })));
    return sheets.map(({ data }) => sheetText(data));
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw invalid('file', 'This workbook cannot be read. Save it again as .xlsx or CSV');
  }
}
