import { invalid, Problem } from '../problem.ts';
import type { Reading, TableNotes } from '../protocol/tables.ts';
import { shortened } from './cells.ts';
import { choicesIn, GUESS } from './choices.ts';
import { doubtsAbout } from './column-doubts.ts';
import { assignColumns, type Layout, type ColumnMeaning, type AssignedColumn } from './columns.ts';
import { findHeader, type FoundHeader, type TableFile } from './header.ts';
import type { Row, RowProblem } from './rows.ts';

export interface Table<Name extends string> {
  has: (name: Name) => boolean;
  header: readonly string[];
  headerRow: number;
  columns: ReadonlyMap<Name, AssignedColumn>;
  /** A meaning that no column has reads as empty. */
  records: ({ row: number } & Record<Name, string>)[];
  /** These are all the sheet's rows, including those above the header. */
  rows: readonly Row[];
}

const ROWS_SHOWN = 5;

function describe<Name extends string>(
  file: TableFile,
  header: FoundHeader,
  taken: ReadonlyMap<Name, AssignedColumn>,
  { meanings }: Layout<Name>,
) {
  const meaningAt = new Map([...taken].map(([name, { at }]) => [at, name]));
  const twoRows = [...taken.values()].some(({ grouped }) => grouped);
  return {
    sheet: header.sheet,
    sheets: file.sheets.length,
    headerRow: header.row,
    signature: header.signature,
    columns: header.cells.map((cell, at) => ({
      heading: shortened(`${(twoRows && header.groups[at]) || ''} ${cell}`.trim()),
      meaning: meaningAt.get(at) ?? null,
    })),
    rows: header.body.slice(0, ROWS_SHOWN).map(({ number, cells }) => ({
      row: number,
      cells: header.cells.map((_, at) => shortened(cells[at])),
    })),
    meanings: Object.entries<ColumnMeaning>(meanings).map(([value, { label }]) => ({
      value,
      label,
    })),
  };
}

/** A long table repeats its headings. */
function repeats({ cells }: Row, header: FoundHeader, places: number[]) {
  const isAgain = (row: string[]) => places.every((at) => (cells[at] ?? '') === (row[at] ?? ''));
  return isAgain(header.cells) || isAgain(header.groups);
}

function recordsUnder<Name extends string>(
  header: FoundHeader,
  columns: ReadonlyMap<Name, AssignedColumn>,
  names: Name[],
) {
  const places = [...columns.values()].map(({ at }) => at);
  return header.body
    .filter((row) => !repeats(row, header, places))
    .map(({ number, cells }) => {
      const values = names.map((name) => [name, cells[columns.get(name)?.at ?? -1] ?? '']);
      return { ...(Object.fromEntries(values) as Record<Name, string>), row: number };
    });
}

function upToNextTable<Name extends string>(header: FoundHeader, { headsAnother }: Layout<Name>) {
  const everyColumn = [...header.cells.keys()];
  const next = header.body.find(
    (row) => headsAnother?.(row.cells) && !repeats(row, header, everyColumn),
  );
  if (!next) return { header, cut: [] };
  const message = `Other headings begin here, so the rows below were not read. To read them, say that the headings are in row ${next.number}`;
  const body = header.body.slice(0, header.body.indexOf(next));
  return { header: { ...header, body }, cut: [{ row: next.number, message }] };
}

/** A refusal carries the reading, so that the sender can still say what the columns are. */
function withReadingOnRefusal<Result>(reading: Reading, read: () => Result) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw new Problem(error.status, error.code, error.message, error.fields, { reading });
  }
}

/**
 * Finds a file's table and hands it to `read`, and adds how it was read and what is in doubt.
 * `readLines` is for a list with no header, and returns nothing if the rows are not such a list.
 */
export function readTable<Name extends string, Read extends { problems: RowProblem[] }>(
  file: TableFile,
  layout: Layout<Name>,
  read: (table: Table<Name>) => Read,
  readLines?: (rows: readonly Row[]) => Read | undefined,
): Read & TableNotes {
  const { header, cut } = upToNextTable(findHeader(file, layout), layout);
  const rows = file.sheets[header.sheet - 1] ?? [];
  const given = file.answers.columns;
  const recalled = given ? undefined : file.remembered?.get(header.signature ?? '');
  const chosen = (given === GUESS ? undefined : given) ?? recalled ?? '';
  const choices = [...choicesIn(chosen)].filter(([at]) => !recalled || at <= header.cells.length);
  const taken = assignColumns(header, layout, new Map(choices));
  const suffices = layout.suffices((name) => taken.has(name));
  const columns = new Map(
    [...taken].filter(
      ([name, { rivals }]) => rivals.length === 0 || layout.meanings[name].ifRivals === 'first',
    ),
  );
  const reading = {
    ...describe(file, header, columns, layout),
    chosen,
    remembered: recalled !== undefined,
    byLine: false,
  };

  return withReadingOnRefusal(reading, () => {
    if (!suffices) {
      const lines = chosen ? undefined : readLines?.(rows);
      const unassigned = reading.columns.map(({ heading }) => ({ heading, meaning: null }));
      if (lines)
        return {
          ...lines,
          reading: { ...reading, columns: unassigned, byLine: true },
          questions: [],
        };
      const lacking = chosen ? 'A column is missing' : 'No header row was found';
      throw invalid('file', `${lacking}. The file needs ${layout.needs}`);
    }
    const headerRow = header.row ?? 0;
    const found = read({
      has: (name) => columns.has(name),
      header: header.cells,
      headerRow,
      columns,
      records: recordsUnder(header, columns, Object.keys(layout.meanings) as Name[]),
      rows,
    });
    const doubts = doubtsAbout(reading, header, taken, layout);
    const problems = doubts.map(({ problem }) => ({
      row: headerRow,
      message: problem,
      kept: true,
    }));
    return {
      ...found,
      problems: [...problems, ...found.problems, ...cut],
      reading,
      // Only one question is asked at a time, since each answer holds all the choices made so far.
      questions: doubts.slice(0, 1).map(({ question }) => question),
    };
  });
}
