import { groupBy } from '../../collections.ts';
import { commaList, quoted, readNumber } from '../../files/cells.ts';
import { numberColumn, type Layout, type ColumnMeaning } from '../../files/columns.ts';
import type { TableFile } from '../../files/header.ts';
import { readRecords, type Row } from '../../files/rows.ts';
import { readTable } from '../../files/table.ts';
import { findTeam, type League } from '../../sports/teams.ts';
import { MLB_GAMES, type PlayoffTeam, type TeamRecord } from './scoring.ts';

type Cells<Column extends string> = Record<Column | 'team', string> & { row: number };

/** Standings pages mark their teams, as in `x-Yankees`, `Celtics*` and `1. Celtics`. */
const teamIn = (league: League, cell: string) =>
  findTeam(league, cell) ??
  findTeam(league, cell.replace(/^(?:[a-z*] ?- ?|\(?\d{1,2}[.)]? )|\*? ?(?:\(\d{1,2}\))?$/gi, ''));

/** A sportsbook prints its price after a line, and standings a percentage after a record. */
const ASIDES =
  / ?\((?:[^)]*[-+−]\d{3}|even|ev|0?\.\d{3})[^)]*\)|(?: (?:over |under |[ou] ?)?[-+−]\d{3}\b\/?)+/gi;
const FIGURES =
  /^(.*?[^\d\s].*?)(?: ?[:=] ?| [-–—] | )(?:o\/u |over(?:\/under)? |[ou] ?)?\(?(\d[\d.,½ –-]*)\)?$/i;
const MAX_LINE = 200;

/** Without a header, a line is a team and then its figures, in cells or after spaces. */
function fromLines<Column extends string>(rows: readonly Row[], columns: Column[], all: Column[]) {
  return rows.map(({ number: row, cells }) => {
    // A decimal comma may have been taken for the end of a cell.
    const line = cells
      .filter(Boolean)
      .join(' ')
      .slice(0, MAX_LINE)
      .replace(ASIDES, '')
      .replace(/ under \d.*| wins$/i, '')
      .replace(/(\d) 5$/, columns.length === 1 ? '$1.5' : '$&');
    const [, team = line, rest = ''] = FIGURES.exec(line) ?? [];
    const figures = rest.split(/ (?!½)|[-–]/).filter(Boolean);
    const named = all.map((column) => [column, figures[columns.indexOf(column)] ?? '']);
    return { ...Object.fromEntries(named), team, row } as Cells<Column>;
  });
}

interface TeamTable<Column extends string, Item> {
  league: League;
  meanings: Record<Column, ColumnMeaning<NoInfer<Column>>>;
  /** These figures follow a team on a line, in this order. */
  onALine: NoInfer<Column>[];
  suffices: Layout<NoInfer<Column>>['suffices'];
  read: (cells: Cells<Column>) => Item | string;
}

/** A team that has two rows is left out, since either could be the one meant. */
function readByTeam<Column extends string, Item extends object>(
  file: TableFile,
  { league, meanings, onALine, suffices, read }: TeamTable<Column, Item>,
) {
  const isTeam = (cell: string) => teamIn(league, cell) !== undefined;
  const headings = [commaList('team, team name, club, name, tm, franchise')];
  const layout: Layout<Column | 'team'> = {
    meanings: {
      team: {
        label: 'Team',
        headings,
        fits: isTeam,
        ...(onALine.length > 0 && { byCells: 'any' }),
      },
      ...meanings,
    },
    needs: `a column for ${['team', ...onALine].join(' and ')}`,
    suffices: (has) => has('team') && suffices(has),
  };

  function readRows(rows: Cells<Column>[]) {
    const records = rows.map((cells) => ({
      row: cells.row,
      cells,
      team: teamIn(league, cells.team)?.name,
    }));
    const rowsOf = groupBy(records, ({ team }) => team);
    return readRecords(records, ({ team, cells }) => {
      if (!team) return `${quoted(cells.team)} is not an ${league.toUpperCase()} team`;
      if (rowsOf.get(team)?.length !== 1) return `${team} is in the file more than once`;
      const item = read(cells);
      return typeof item === 'string' ? item : { team, ...item };
    });
  }

  // Under headings that are not known, the first figures of a wider table could be anything.
  const isWideHeader = ({ cells }: Row) =>
    cells.filter(Boolean).length > onALine.length + 1 &&
    !/^w(?:ins)?$/i.test(cells[0] ?? '') &&
    !cells.some((cell) => /\d/.test(cell) || isTeam(cell));
  return readTable(
    file,
    layout,
    ({ records }) => readRows(records),
    (rows) => {
      const lines = fromLines(rows, onALine, Object.keys(meanings) as Column[]);
      const first = lines.findIndex(({ team }) => isTeam(team));
      return first < 0 || rows.slice(0, first).some(isWideHeader) ? undefined : readRows(lines);
    },
  );
}

export const readTeamList = (file: TableFile) =>
  readByTeam(file, {
    league: 'nba',
    meanings: {},
    onALine: [],
    suffices: () => true,
    read: () => ({}),
  });

export function readLineFile(file: TableFile, isLine: (line: number) => boolean) {
  function lineIn(cell: string) {
    const line = readNumber(
      cell
        .slice(0, MAX_LINE)
        .replace(ASIDES, '')
        .replace(/^(?:over|under|[ou]) ?/i, ''),
    );
    return line !== undefined && isLine(line) ? { line } : undefined;
  }
  return readByTeam(file, {
    league: 'mlb',
    meanings: {
      line: {
        label: 'Line',
        headings: [
          commaList('line, win total, over/under, o/u'),
          commaList('total, total wins'),
          ['wins'],
        ],
        fits: (cell) => lineIn(cell) !== undefined,
        byCells: 'any',
        ifRivals: 'neither',
      },
    },
    onALine: ['line'],
    suffices: (has) => has('line'),
    read: ({ line }) => lineIn(line) ?? `${quoted(line)} is not a half-win line, such as 85.5`,
  });
}

const WON_AND_LOST = /^(\d{1,3}) ?[-–] ?(\d{1,3})$/;

const isCount = (count: number | undefined): count is number =>
  count !== undefined && Number.isInteger(count) && count >= 0;

function readRecord(cells: Cells<'wins' | 'losses' | 'record'>): TeamRecord | string {
  const [, won = cells.wins || cells.record, lost = cells.losses] =
    WON_AND_LOST.exec(cells.record) ?? [];
  const [wins, losses] = [readNumber(won), readNumber(lost)];
  if (!isCount(wins)) return `${quoted(won)} is not a number of wins`;
  if (lost && !isCount(losses)) return `${quoted(lost)} is not a number of losses`;
  if (wins + (losses ?? 0) > MLB_GAMES + 1)
    return `${wins} wins and ${losses ?? 0} losses are more than a season`;
  return { wins, losses: losses ?? null };
}

export function readRecordFile(file: TableFile, league: League, teams: PlayoffTeam[]) {
  const { items, ...notes } = readByTeam(file, {
    league,
    meanings: {
      wins: numberColumn('Wins', commaList('wins, w, won')),
      losses: numberColumn('Losses', commaList('losses, l, lost')),
      record: {
        label: 'Wins and losses',
        headings: [commaList('record, w-l, overall')],
        fits: (cell) => WON_AND_LOST.test(cell),
        onlyIfFits: true,
        unless: ['wins'],
        ifRivals: 'neither',
      },
    },
    onALine: ['wins', 'losses'],
    suffices: (has) => has('wins') || has('record'),
    read: readRecord,
  });
  const own = items.filter((item) => teams.some(({ team }) => team === item.team));
  const teamWins = Object.fromEntries(own.map(({ team, ...record }) => [team, record]));
  return { results: { teamWins }, ...notes };
}
