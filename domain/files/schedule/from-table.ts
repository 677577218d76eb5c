import { POOL_TIME_ZONE } from '../../time/display.ts';
import { findTable, foldHeading, noHeader, quoted, type Sheets, type Table } from '../table.ts';
import { HEADINGS, REGULATION, reword, splitZone } from './headings.ts';
import { readMatchup } from './matchup-text.ts';
import { MAX_CELL, refuseTooMany, type Entry, type Source } from './source.ts';

type Column = keyof typeof HEADINGS;
type Games = Table<Column>;

const MAX_COLUMNS = 500;
const NO_WEEK = /^(?:|-+|n\/?a|nan|null|#[a-z].*)$/i;

const suffices = (has: Games['has']) =>
  (has('date') || has('time')) && ((has('home') && has('away')) || has('matchup'));

const headingOf = ({ header, columns }: Games, column: Column) =>
  header[columns.get(column) ?? -1] ?? '';

function factsOf(table: Games): Source['facts'] {
  const folded = table.header.map(foldHeading);
  const hasAll = (...names: string[]) => names.every((name) => folded.includes(name));
  if (hasAll('gametype', 'gameday', 'gametime')) return { timeZone: POOL_TIME_ZONE, league: 'nfl' };

  const zoneOf = (column: Column) => splitZone(headingOf(table, column).slice(0, MAX_CELL)).zone;
  const { columns } = table;
  // With the away team on the left, a score might follow the columns or the custom.
  const homeFirst =
    (columns.get('home') ?? 0) < (columns.get('away') ?? 0) || hasAll('matchnumber', 'roundnumber');
  return {
    timeZone: zoneOf('time') ?? zoneOf('date'),
    scoreOrder: homeFirst ? 'home-first' : undefined,
  };
}

function toEntry(record: Games['records'][number], table: Games): Entry {
  const { matchup, extraTime, ...entry } = record;
  const tooLong = Object.entries(record).some(
    ([column, cell]) => column !== 'note' && String(cell).length > MAX_CELL,
  );
  if (tooLong) return { ...entry, fault: `A cell has more than ${MAX_CELL} characters` };

  const wentOn = !/^(?:|-|0|no?|false|n\/?a)$/i.test(extraTime);
  entry.note = wentOn ? 'extra time' : entry.note.slice(0, MAX_CELL);
  // Beside a column for each team's score, a result is a margin or a letter.
  if (table.has('homeScore') && table.has('awayScore')) entry.score = '';
  if (table.has('home') && table.has('away')) return entry;

  const teams = readMatchup(matchup);
  if (!teams) return { ...entry, fault: `${quoted(matchup)} is not a game, such as Bears @ Lions` };
  return { ...entry, ...(teams.homeScore ? teams : { home: teams.home, away: teams.away }) };
}

export function fromTable(sheets: Sheets): Source {
  const table = findTable(sheets, HEADINGS, suffices, (cells) =>
    reword(cells.slice(0, MAX_COLUMNS)),
  );
  if (!table) throw noHeader('a date, a home team and an away team');
  const regulation = REGULATION.includes(foldHeading(headingOf(table, 'homeScore')));

  // A merged cell holds its week in the first of its rows only.
  let week = '';
  const records = table.records.flatMap((record) => {
    if (!NO_WEEK.test(record.week)) week = record.week;
    // A line that names no team is a subheading, a total or a footnote.
    const { home, away, matchup, date, time } = record;
    return home || away || matchup || (date && time) ? { ...record, week } : [];
  });
  refuseTooMany(records);
  const entries = records.map((record) => ({ ...toEntry(record, table), regulation }));
  return { entries, facts: factsOf(table) };
}
