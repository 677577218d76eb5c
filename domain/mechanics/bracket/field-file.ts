import { commaList, quoted, readNumber } from '../../files/cells.ts';
import type { Layout } from '../../files/columns.ts';
import type { TableFile } from '../../files/header.ts';
import { readRecords, type Row } from '../../files/rows.ts';
import { readTable, type Table } from '../../files/table.ts';
import { RECORD } from '../../files/team-text.ts';
import { invalid } from '../../problem.ts';
import { capitalised } from '../../text.ts';
import { MAX_TEAMS } from '../one-sheet/setup.ts';
import { MAX_NAME } from './field.ts';
import type { Format } from './formats.ts';

type Column = 'region' | 'seed' | 'team';
type Cells = Record<Column, string> & { row: number };

/** `16a`, `#1`, `No. 1`, `(1)` and `1st` are all seeds. */
const seedIn = (cell: string) =>
  readNumber(cell.replace(/^(?:#|no\.?\s*|\()|(?:[ab*]?[.)]?|st|nd|rd|th)$/gi, ''));

const SEED = String.raw`(?:#|no\.? ?|\()?\d{1,2}[ab*]?[.)]?`;
const SEEDED = new RegExp(`^(${SEED}),? (.+)$`, 'i');
const AGAINST = new RegExp(` (?:at|@|[-–]) (?=${SEED} )| (?:vs?\\.?|versus) `, 'i');
const COMPASS =
  /^(?:(?:north|south|mid)(?:east|west)?|east|west|[an]fc)(?:ern)?(?=$|:| region| conf| [-–(])/i;

/** A page may follow a team with its record, its odds, the tip-off or the venue. */
const AFTER_TEAM = /(?:,? \d\d?[-–:]\d| [-+]\d| (?:--|[–—|]) |\*).*$/;

function layoutOf({ regionNoun, onlyRegion }: Format): Layout<Column> {
  return {
    meanings: {
      region: {
        label: capitalised(regionNoun),
        headings: [commaList('region, regional, bracket'), commaList('conference, conf')],
        // Where the bracket has regions, a conference is mostly a school's league.
        lastOnlyIf: regionNoun === 'region' ? (cell) => COMPASS.test(cell) : undefined,
      },
      seed: {
        label: 'Seed',
        headings: [commaList('seed, seeding, seed number'), ['rank']],
        fits: (cell) => seedIn(cell) !== undefined,
        ifRivals: 'first',
      },
      team: {
        label: 'Team',
        headings: [commaList('team, team name'), ['school'], ['name']],
        ifRivals: 'first',
      },
    },
    needs: `the columns ${onlyRegion ? '' : `${regionNoun}, `}seed and team`,
    suffices: (has) => has('seed') && has('team'),
  };
}

/** Reads the lines that hold no team. If some name a compass point, only those are regions. */
function regionReader(rows: readonly Row[]) {
  const hasCompass = rows.some(({ cells }) => COMPASS.test(cells.find(Boolean) ?? ''));
  return (line: string) => {
    const region = line.replace(/(?: region(?:al)?\b| [-–(]|:).*$/i, '');
    return (hasCompass ? COMPASS.test(line) : !/^\d/.test(line)) ? region : undefined;
  };
}

function seededIn(row: number, region: string, text: string): Cells[] {
  return text.split(AGAINST).map((side) => {
    const [, seed = side, team = ''] = SEEDED.exec(side) ?? [];
    return { row, region, seed, team };
  });
}

/**
 * Without a header, each line is like `East, 1, Duke`, or a line of `East` stands above lines of `1
 * Duke` or `1 Duke vs 16 Siena`. The regions may stand side by side.
 */
function fromLines(rows: readonly Row[]): Cells[] {
  const regionIn = regionReader(rows);
  let region = '';
  let across: (string | undefined)[] = [];
  return rows.flatMap(({ number: row, cells }): Cells | Cells[] => {
    const [first = '', second = '', ...rest] = cells.filter(Boolean);
    if (
      cells.filter((cell) => COMPASS.test(cell)).length > 1 &&
      !cells.some((cell) => /^\d/.test(cell))
    ) {
      across = cells.map((cell) => (COMPASS.test(cell) ? regionIn(cell) : undefined));
      return [];
    }
    if (across.length > 0)
      return cells.flatMap((cell, at) =>
        across[at] && cell
          ? seededIn(row, across[at], SEEDED.test(cell) ? cell : `${first} ${cell}`)
          : [],
      );
    if (rest.length > 0 && seedIn(second) !== undefined && seedIn(first) === undefined)
      return { row, region: first, seed: second, team: rest.join(', ') };
    const line = [first, second, ...rest].filter(Boolean).join(' ');
    if (SEEDED.test(line)) return seededIn(row, region, line);
    const named = second && !COMPASS.test(first) ? undefined : regionIn(first);
    if (named && seedIn(second) === undefined) region = named;
    else if (second) return { row, region: first, seed: second, team: rest.join(', ') };
    // A line above the first region is a title.
    else if (region) return { row, region, seed: first, team: '' };
    return [];
  });
}

/** Without a column for it, a team's region is the last line above it that holds nothing else. */
function fromColumns(table: Table<Column>): Cells[] {
  if (table.has('region')) return table.records;
  const regionIn = regionReader(table.rows);
  const records = new Map(table.records.map((record) => [record.row, record]));
  let region = '';
  return table.rows.flatMap(({ number, cells }) => {
    const [first = '', second] = cells.filter(Boolean);
    const isHeading =
      (!second || COMPASS.test(first)) && seedIn(first) === undefined && !records.get(number)?.team;
    if (isHeading) region = regionIn(first) ?? region;
    const record = records.get(number);
    return record && !isHeading ? { ...record, region } : [];
  });
}

function readTeams({ seeds, regionNoun, onlyRegion }: Format, records: Cells[]) {
  let regionAbove = '';
  const { items, problems } = readRecords(records, ({ seed: seedCell, ...record }) => {
    // Merged cells leave a region's name on its first row alone.
    const region = onlyRegion ?? (record.region || regionAbove);
    regionAbove = region;
    if (!seedCell && !record.team) return undefined;
    const seed = seedIn(seedCell);
    if (seed === undefined || !seeds.includes(seed))
      return `${quoted(seedCell)} is not a seed from 1 to ${seeds.length}`;
    if (!region || !record.team) return `The ${record.team ? regionNoun : 'team'} is missing`;
    if (Math.max(record.team.length, region.length) > MAX_NAME * 2) return 'A name is too long';
    // A cell may hold a play-in pair.
    return record.team
      .split(/\s*\/\s*/)
      .map((name) => name.replace(RECORD, '').replace(AFTER_TEAM, ''))
      .flatMap((team) => (team ? { region, seed, team } : []));
  });
  const teams = items.flat();
  if (teams.length > MAX_TEAMS) throw invalid('file', `A field has at most ${MAX_TEAMS} teams`);
  return { items: teams, problems };
}

export const readFieldFile = (format: Format, file: TableFile) =>
  readTable(
    file,
    layoutOf(format),
    (table) => readTeams(format, fromColumns(table)),
    (rows) => {
      const read = readTeams(format, fromLines(rows));
      return read.items.length > 0 ? read : undefined;
    },
  );
