import { groupBy } from '../../collections.ts';
import {
  findTable,
  noHeader,
  quoted,
  readNumber,
  readRecords,
  type Headings,
  type Sheets,
} from '../../files/table.ts';
import { findTeam, type League } from '../../sports/teams.ts';
import type { PlayoffTeam, TeamRecord } from './scoring.ts';

const TEAM = ['team', 'team name', 'club', 'name', 'tm', 'franchise'];

type Cells<Column extends string> = Record<Column | 'team', string> & { row: number };

/** Standings pages mark their teams, as in `x-Yankees`, `Celtics*` and `1. Celtics`. */
const teamIn = (league: League, cell: string) =>
  findTeam(league, cell) ??
  findTeam(league, cell.replace(/^(?:[a-z*] ?- ?|\(?\d{1,2}[.)]? )|\*? ?(?:\(\d{1,2}\))?$/gi, ''));

/** Without a header, a line is a team and then its figures, in cells or after spaces. */
function withoutHeader<Column extends string>(sheets: Sheets, columns: Column[]) {
  return (sheets[0] ?? []).map(({ number: row, cells }) => {
    // A decimal comma may have been taken for the end of a cell.
    const line = cells
      .filter(Boolean)
      .join(' ')
      .replace(/(\d) 5$/, columns.length === 1 ? '$1.5' : '$&');
    const [, team = line, rest = ''] = /^(.*?[^\d\s].*?) (\d[\d.,½ -]*)$/.exec(line) ?? [];
    const figures = rest.split(/ (?!½)|-/).filter(Boolean);
    const named = columns.map((column, at) => [column, figures[at] ?? '']);
    return { ...Object.fromEntries(named), team, row } as Cells<Column>;
  });
}

/** One row a team. A team that comes twice is left out, since either row could be the one meant. */
function readByTeam<Column extends string, Item extends object>(
  sheets: Sheets,
  league: League,
  headings: Headings<Column>,
  read: (cells: Cells<Column>) => Item | string,
) {
  const columns = Object.keys(headings) as Column[];
  const table = findTable<Column | 'team'>(sheets, { ...headings, team: TEAM }, (has) =>
    ['team' as const, ...columns.slice(0, 1)].every(has),
  );
  const records = (table?.records ?? withoutHeader(sheets, columns)).map((cells) => ({
    row: cells.row,
    cells,
    team: teamIn(league, cells.team)?.name,
  }));
  if (!table && records.every(({ team }) => !team))
    throw noHeader(`a column for ${['team', ...columns].join(' and ')}`);

  const rowsOf = groupBy(records, ({ team }) => team);
  return readRecords(records, ({ team, cells }) => {
    if (!team) return `${quoted(cells.team)} is not an ${league.toUpperCase()} team`;
    if (rowsOf.get(team)?.length !== 1) return `${team} is in the file more than once`;
    const item = read(cells);
    return typeof item === 'string' ? item : { team, ...item };
  });
}

export const readTeamList = (sheets: Sheets) => readByTeam(sheets, 'nba', {}, () => ({}));

const LINE = ['line', 'win total', 'over/under', 'o/u', 'total', 'total wins', 'wins'];

export const readLineFile = (sheets: Sheets, isLine: (line: number) => boolean) =>
  readByTeam(sheets, 'mlb', { line: LINE }, (cells) => {
    const line = readNumber(cells.line);
    return line !== undefined && isLine(line)
      ? { line }
      : `${quoted(cells.line)} is not a half-win line, such as 85.5`;
  });

const RECORD = { wins: ['wins', 'w', 'won'], losses: ['losses', 'l', 'lost'] };

const isCount = (count: number | undefined): count is number =>
  count !== undefined && Number.isInteger(count) && count >= 0;

export function readRecordFile(sheets: Sheets, league: League, teams: PlayoffTeam[]) {
  const { items, problems } = readByTeam(sheets, league, RECORD, (cells): TeamRecord | string => {
    const [wins, losses] = [readNumber(cells.wins), readNumber(cells.losses)];
    if (!isCount(wins)) return `${quoted(cells.wins)} is not a number of wins`;
    if (cells.losses && !isCount(losses))
      return `${quoted(cells.losses)} is not a number of losses`;
    return { wins, losses: losses ?? null };
  });
  const own = items.filter((item) => teams.some(({ team }) => team === item.team));
  const teamWins = Object.fromEntries(own.map(({ team, ...record }) => [team, record]));
  return { results: { teamWins }, problems };
}
