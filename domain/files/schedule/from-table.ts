import { POOL_TIME_ZONE } from '../../time/display.ts';
import { findTable, foldHeading, noHeader, type Sheets, type Table } from '../table.ts';
import { HEADINGS, REGULATION, reword, splitZone } from './headings.ts';
import { notAGame, readMatchup } from './matchup-text.ts';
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
  // nflverse's schedule.
  if (hasAll('gametype', 'gameday', 'gametime')) return { timeZone: POOL_TIME_ZONE, league: 'nfl' };

  const zoneOf = (column: Column) => splitZone(headingOf(table, column).slice(0, MAX_CELL)).zone;
  const { columns } = table;
  // With the away team on the left, `2-1` could be in the columns' order or home first, so we ask.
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

  const hadExtraTime = !/^(?:|-|0|no?|false|n\/?a)$/i.test(extraTime);
  entry.note = hadExtraTime ? 'extra time' : entry.note.slice(0, MAX_CELL);
  // Where each team's score has a column, a "Result" column holds a margin or a letter.
  if (table.has('homeScore') && table.has('awayScore')) entry.score = '';
  if (table.has('home') && table.has('away')) return entry;

  const teams = readMatchup(matchup);
  if (!teams) return { ...entry, fault: notAGame(matchup) };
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
