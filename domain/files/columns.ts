import { invalid } from '../problem.ts';
import { foldHeading, isNumber, quoted } from './cells.ts';
import { UNUSED } from './choices.ts';
import type { Row } from './rows.ts';

export interface ColumnMeaning<Name extends string = string> {
  label: string;
  /** Headings are listed in groups, from the surest down. */
  headings: readonly (readonly string[])[];
  /** Tests a cell. Of several columns, the first whose cells fit is taken. */
  fits?: (cell: string) => boolean;
  /** A column whose cells do not fit is left alone, and is not read for its faults. */
  onlyIfFits?: boolean;
  /** The last group of headings counts only for a column in which most cells pass this. */
  lastOnlyIf?: ((cell: string) => boolean) | undefined;
  /** If no heading matches, a column whose cells fit is taken: only an unheaded one, or any. */
  byCells?: 'unheaded' | 'any';
  /** The column is not looked for once any of these meanings has one. */
  unless?: readonly Name[];
  /** Two possible columns raise a question. Until it is answered, the first is read, or neither. */
  ifRivals?: 'first' | 'neither';
}

export const numberColumn = (label: string, ...headings: string[][]) =>
  ({ label, headings, fits: isNumber, ifRivals: 'neither' }) as const;

/** A layout describes one kind of table. A column gets one meaning; earlier ones choose first. */
export interface Layout<Name extends string> {
  meanings: Record<Name, ColumnMeaning<NoInfer<Name>>>;
  /** Completes "The file needs". */
  needs: string;
  suffices: (has: (name: Name) => boolean) => boolean;
  /** Rewrites the headings whose meaning depends on their neighbours. */
  reword?: (headings: string[]) => string[];
  /** Tests whether a row is the header of another table, where reading must stop. */
  headsAnother?: (cells: readonly string[]) => boolean;
  /** If this is given, unread numbers raise a question unless it clears their column. */
  cannotScore?: (headings: readonly string[], at: number) => boolean;
}

export interface Header {
  cells: string[];
  /** These come from the row above, where `Passing` may head several columns at once. */
  groups: string[];
  body: readonly Row[];
}

const SAMPLE_ROWS = 40;
export const MAX_HEADING = 60;

const foldedHeadings = new WeakMap<ColumnMeaning, string[][]>();

function headingsOf(meaning: ColumnMeaning) {
  const folded =
    foldedHeadings.get(meaning) ?? meaning.headings.map((group) => group.map(foldHeading));
  foldedHeadings.set(meaning, folded);
  return folded;
}

function columnsOf<Name extends string>({ cells, groups, body }: Header, layout: Layout<Name>) {
  const short = cells.map((cell) => (cell.length > MAX_HEADING ? '…' : cell));
  return (layout.reword?.(short) ?? short).map((heading, at) => ({
    at,
    heading,
    grouped: groups[at] ? foldHeading(`${groups[at]} ${heading}`) : undefined,
    own: foldHeading(heading),
    sample: body.slice(0, SAMPLE_ROWS).flatMap((row) => row.cells[at] || []),
  }));
}

type Column = ReturnType<typeof columnsOf>[number];

/** Lists the columns that have one of a meaning's headings, the surest first. */
function candidatesFor(meaning: ColumnMeaning, columns: Column[]) {
  const groups = headingsOf(meaning);
  return (['grouped', 'own'] as const).flatMap((part) =>
    groups.flatMap((headings, sureness) =>
      columns
        .map((column) => ({ column, part, sureness, order: headings.indexOf(column[part] ?? ' ') }))
        .filter(({ order }) => order >= 0)
        .toSorted((a, b) => a.order - b.order),
    ),
  );
}

const mostly = (cells: string[], test: (cell: string) => boolean) =>
  cells.filter(test).length * 2 >= cells.length;

function fitsMostly({ fits }: ColumnMeaning, { sample }: Column) {
  return sample.length > 0 && (!fits || mostly(sample, fits));
}

const differ = (a: Column, b: Column, body: readonly Row[]) =>
  body.some(({ cells }) => (cells[a.at] ?? '') !== (cells[b.at] ?? ''));

function guess(meaning: ColumnMeaning, free: Column[], body: readonly Row[]) {
  const { lastOnlyIf = () => true, headings } = meaning;
  const named = candidatesFor(meaning, free).filter(
    ({ sureness, column }) => sureness < headings.length - 1 || mostly(column.sample, lastOnlyIf),
  );
  const rivalsOf = (first: Column, others: Column[]) =>
    others.flatMap((other) => (meaning.ifRivals && differ(first, other, body) ? other.at : []));
  const [best, ...others] = named.filter(({ column }) => fitsMostly(meaning, column));
  if (best) {
    const equals = others
      .filter((one) => one.part === best.part && one.sureness === best.sureness)
      .map(({ column }) => column);
    return { ...best, rivals: rivalsOf(best.column, equals) };
  }
  // A heading that fits is itself a cell, in a table that has no headings.
  const isOpen = ({ heading }: Column) =>
    heading ? meaning.byCells === 'any' && !meaning.fits?.(heading) : meaning.byCells !== undefined;
  const [column, ...alike] = free.filter((one) => isOpen(one) && fitsMostly(meaning, one));
  if (column) return { column, part: 'own', sureness: 0, rivals: rivalsOf(column, alike) };
  const last = named.find((one) => !meaning.onlyIfFits || one.column.sample.length === 0);
  return last && { ...last, rivals: [] };
}

export interface AssignedColumn {
  /** Places are counted from 0. */
  at: number;
  /** This is the index of the group of headings that matched. A person's choice counts as 0. */
  sureness: number;
  /** A column is grouped if the row above the header helped to name it. */
  grouped: boolean;
  /** These other columns could be the same thing. */
  rivals: number[];
}

export function assignColumns<Name extends string>(
  header: Header,
  layout: Layout<Name>,
  choices: ReadonlyMap<number, string> = new Map(),
) {
  const taken = new Map<Name, AssignedColumn>();
  for (const [number, name] of choices) {
    if (number < 1 || number > header.cells.length)
      throw invalid('columns', `The file has no column ${number}`);
    if (name === UNUSED) continue;
    if (!Object.hasOwn(layout.meanings, name))
      throw invalid('columns', `${quoted(name)} is not something that a column can be`);
    if (taken.has(name as Name))
      throw invalid('columns', `Two columns are given as ${quoted(name)}`);
    taken.set(name as Name, { at: number - 1, sureness: 0, grouped: false, rivals: [] });
  }

  let free = columnsOf(header, layout).filter(({ at }) => !choices.has(at + 1));
  for (const [name, meaning] of Object.entries(layout.meanings) as [Name, ColumnMeaning<Name>][]) {
    if (taken.has(name) || meaning.unless?.some((other) => taken.has(other))) continue;
    const found = guess(meaning, free, header.body);
    if (!found) continue;
    const { column, part, sureness, rivals } = found;
    taken.set(name, { at: column.at, sureness, grouped: part === 'grouped', rivals });
    free = free.filter((other) => other !== column);
  }
  return taken;
}
