import { groupBy } from '../collections.ts';
import { invalid } from '../problem.ts';
import type { TableAnswers } from '../protocol/tables.ts';
import { foldHeading } from './cells.ts';
import { GUESS } from './choices.ts';
import { assignColumns, MAX_HEADING, type Header, type Layout } from './columns.ts';
import type { Row, Sheets } from './rows.ts';

export interface TableFile {
  sheets: Sheets;
  answers: TableAnswers;
  /** Earlier `columns` answers are kept by the signature of the headings that they were for. */
  remembered?: ReadonlyMap<string, string>;
}

export interface FoundHeader extends Header {
  /** Sheets are counted from 1. */
  sheet: number;
  /** A table with no headings has no header row. */
  row: number | null;
  /** Tables with the same headings have the same signature. */
  signature: string | null;
}

const ROWS_ABOVE_HEADER = 50;
const MAX_COLUMNS = 500;
const MAX_SIGNATURE = 2000;

const filled = ({ cells }: Row) => cells.filter(Boolean).length;

/** A merged cell holds its text in the first of its columns only. A title heads no columns. */
function groupsOver(header: Row, above: Row | undefined) {
  if (above?.number !== header.number - 1 || (filled(above) < 2 && above.cells[0])) return [];
  let group = '';
  return header.cells.slice(0, MAX_COLUMNS).map((cell, at) => {
    group = above.cells[at]?.slice(0, MAX_HEADING) || (cell ? group : '');
    return group;
  });
}

function headerAt(rows: readonly Row[], index: number, sheet: number): FoundHeader {
  const header = rows[index];
  const body = rows.slice(index + 1);
  const widths = [header, ...body.slice(0, ROWS_ABOVE_HEADER)].map((row) => row?.cells.length ?? 0);
  const length = Math.min(Math.max(...widths), MAX_COLUMNS);
  const cells = Array.from({ length }, (_, at) => header?.cells[at] ?? '');
  const groups = header ? groupsOver(header, rows[index - 1]) : [];
  const signature = cells
    .map((cell) => foldHeading(cell.slice(0, MAX_HEADING)))
    .join('|')
    .replace(/\|+$/, '')
    .slice(0, MAX_SIGNATURE);
  return { cells, groups, body, sheet, row: header?.number ?? null, signature: signature || null };
}

/** With no known heading, takes the first row that is as wide as most, unless it holds figures. */
function likelyHeader(rows: readonly Row[], sheet: number) {
  const top = rows.slice(0, ROWS_ABOVE_HEADER);
  const widths = [...groupBy(top, filled)].filter(([width]) => width > 1);
  const [usual = 1] =
    widths.toSorted(([a, one], [b, other]) => other.length - one.length || a - b)[0] ?? [];
  const index = top.findIndex((row) => filled(row) >= usual);
  const isData = top[index]?.cells.some((cell) => /^\d+(?:$|[-/.:,]\d)/.test(cell));
  return headerAt(rows, isData ? -1 : index, sheet);
}

/** Takes the header that was asked for, or else the first that will do, on any sheet. */
export function findHeader<Name extends string>(file: TableFile, layout: Layout<Name>) {
  const { sheet: wanted, headerRow, columns } = file.answers;
  if (wanted && wanted > file.sheets.length)
    throw invalid('sheet', `The file has no sheet ${wanted}`);
  const sheets = file.sheets
    .map((rows, at) => ({ rows, sheet: at + 1 }))
    .filter(({ rows, sheet }) => (wanted ? sheet === wanted : rows.length > 0));

  const isKnown = ({ signature }: FoundHeader) =>
    columns !== GUESS && signature !== null && file.remembered?.has(signature);
  const columnsFound = (header: FoundHeader) => {
    const taken = assignColumns(header, layout);
    return layout.suffices((name) => taken.has(name)) ? taken.size : 0;
  };

  if (headerRow == null) {
    for (const { rows, sheet } of sheets) {
      for (let index = 0; index < Math.min(rows.length, ROWS_ABOVE_HEADER); index++) {
        const header = headerAt(rows, index, sheet);
        if (isKnown(header)) return header;
        const found = columnsFound(header);
        if (found === 0) continue;
        // The upper of two rows of headings may do by itself, though the two together say more.
        const lower = headerAt(rows, index + 1, sheet);
        return columnsFound(lower) > found ? lower : header;
      }
    }
  }
  const { rows = [], sheet = 1 } = sheets[0] ?? {};
  if (headerRow == null) return likelyHeader(rows, sheet);
  const index = rows.findIndex(({ number }) => number === headerRow);
  if (index < 0 && headerRow > 0) throw invalid('headerRow', `Row ${headerRow} is empty`);
  return headerAt(rows, index, sheet);
}
