import { groupBy } from '../../collections.ts';
import { quoted, readNumber } from '../../files/cells.ts';
import type { TableFile } from '../../files/header.ts';
import { readRecords } from '../../files/rows.ts';
import { readTable, type Table } from '../../files/table.ts';
import { weekNumber } from '../../pools/weeks.ts';
import { invalid } from '../../problem.ts';
import { playerFinder, withoutTags } from './player-cells.ts';
import type { Player } from './players.ts';
import { limitsOf, STATISTIC_IDS, STATISTICS, type Statistic, type StatLine } from './points.ts';
import { PARTS, STATISTICS_TABLE } from './statistics-columns.ts';

const NOTHING = /^(?:|n\/?a|null|[-–—]+)$/i;

function readLine(cells: Record<string, string>, columnsOf: [Statistic, string[]][]) {
  const line: StatLine = {};
  for (const [statistic, columns] of columnsOf) {
    const { min, max } = limitsOf(statistic);
    let total = 0;
    for (const column of columns) {
      const cell = cells[column] ?? '';
      const count = NOTHING.test(cell)
        ? 0
        : readNumber(statistic === 'extraPoints' ? cell.replace(/\/\d+$/, '') : cell);
      total += count ?? Number.NaN;
      if (!Number.isInteger(total) || total < min || total > max)
        return `${quoted(cell)} under ${STATISTICS[statistic][1]} is not a whole number from ${min} to ${max}`;
    }
    line[statistic] = total;
  }
  return line;
}

const MARCH = 2;

/** A season is named for the year that it begins in, and runs into February. */
const seasonOf = (kickoff: Date) =>
  kickoff.getUTCFullYear() - Number(kickoff.getUTCMonth() < MARCH);

interface Wanted {
  players: readonly Player[];
  week: string;
  /** The kickoff of any game in the week tells its season. */
  kickoff: Date | undefined;
}

function readLines(table: Table<string>, { players, week, kickoff }: Wanted) {
  const columnsOf = STATISTIC_IDS.flatMap((id): [Statistic, string[]][] => {
    const columns = table.has(id) ? [id] : (PARTS[id] ?? []).filter(table.has);
    return columns.length > 0 ? [[id, columns]] : [];
  });
  const find = playerFinder(players);
  const weekIn = (cell = '') => readNumber(cell) ?? weekNumber(cell);
  const records = table.records
    .filter((cells) => weekIn(cells.week) === null || weekIn(cells.week) === weekNumber(week))
    .map((cells) => {
      const { id = '', name = '', position = '', team = '', row } = cells;
      return {
        row,
        cells,
        who: name || id,
        player: find(withoutTags({ id, name, position, team })),
      };
    });
  if (records.length === 0) throw invalid('file', `The file has no rows for ${week}`);

  const wrongSeason = ({ season = '' }: Record<string, string>) => {
    const [year] = /^\d{4}\b/.exec(season) ?? [];
    if (!year || !kickoff || Number(year) === seasonOf(kickoff)) return undefined;
    return `This is the ${year} season, and the pool's games are in ${seasonOf(kickoff)}`;
  };
  const rowsOf = groupBy(
    records.filter(({ cells }) => !wrongSeason(cells)),
    ({ player }) => player,
  );
  // Rushing and passing tables can share headings, and a choice made for one is remembered.
  const noQuarterback =
    !table.has('rushingYards') &&
    !table.has('receivingYards') &&
    records.every(({ player }) => typeof player !== 'object' || player.position !== 'QB');
  const { items, problems } = readRecords(records, ({ cells, who, player }) => {
    const stale = wrongSeason(cells);
    if (stale) return stale;
    if (cells.week && weekIn(cells.week) === null) return `${quoted(cells.week)} is not a week`;
    const line = readLine(cells, columnsOf);
    if (typeof line === 'string') return line;
    if (typeof player === 'string') return player;
    if (!player)
      return Object.values(line).some(Boolean)
        ? `${quoted(who)} is not on the player list`
        : undefined;
    if (rowsOf.get(player)?.length !== 1) return `${player.name} is in the file more than once`;
    if (noQuarterback && (line.passingYards ?? 0) > 0)
      return `${player.name} has passing yards, in a file with no quarterback. Check what the columns are`;
    return [player.id, line] as const;
  });
  return { results: { week, statistics: Object.fromEntries(items) }, problems };
}

/** A file with a week column may hold other weeks too, which are ignored. */
export const readStatisticsFile = (file: TableFile, wanted: Wanted) =>
  readTable(file, STATISTICS_TABLE, (table) => readLines(table, wanted));
