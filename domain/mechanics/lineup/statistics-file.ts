import { groupBy } from '../../collections.ts';
import {
  findTable,
  noHeader,
  quoted,
  readNumber,
  readRecords,
  type Sheets,
} from '../../files/table.ts';
import { weekNumber } from '../../pools/weeks.ts';
import { invalid } from '../../problem.ts';
import { PLAYER_HEADINGS, playerFinder } from './player-cells.ts';
import type { Player } from './players.ts';
import { limitsOf, STATISTIC_IDS, type Statistic, type StatLine } from './points.ts';

/** A statistic has one column under any of these headings, or else is the sum of its `PARTS`. */
const WHOLES: Record<Statistic, string[]> = {
  passingYards: ['pass yds', 'pass yards', 'passing yds', 'pass yd'],
  passingTouchdowns: ['passing tds', 'passing td', 'pass td', 'pass tds'],
  interceptions: ['passing interceptions', 'pass int', 'int', 'ints'],
  rushingYards: ['rush yds', 'rush yards', 'rushing yds', 'rush yd'],
  rushingTouchdowns: ['rushing tds', 'rushing td', 'rush td', 'rush tds'],
  receptions: ['rec', 'catches'],
  receivingYards: ['rec yds', 'rec yards', 'receiving yds', 'rec yd'],
  receivingTouchdowns: ['receiving tds', 'receiving td', 'rec td', 'rec tds'],
  otherTouchdowns: ['other tds', 'other td'],
  twoPointConversions: ['2pt', '2pt conversions', '2pc'],
  fumblesLost: ['lost fumbles', 'fum lost', 'fl'],
  fieldGoalsUnder40: ['fg 0-39', 'fg under 40'],
  fieldGoals40To49: ['fg made 40 49', 'fg 40-49'],
  fieldGoals50Plus: ['fg 50+'],
  extraPoints: ['pat made', 'xpm', 'xp', 'pat'],
};

/** As nflverse's files divide them. */
const PARTS: Partial<Record<Statistic, string[]>> = {
  otherTouchdowns: ['special_teams_tds', 'fumble_recovery_tds'],
  twoPointConversions: [
    'passing_2pt_conversions',
    'rushing_2pt_conversions',
    'receiving_2pt_conversions',
  ],
  fumblesLost: ['sack_fumbles_lost', 'rushing_fumbles_lost', 'receiving_fumbles_lost'],
  fieldGoalsUnder40: ['fg_made_0_19', 'fg_made_20_29', 'fg_made_30_39'],
  fieldGoals50Plus: ['fg_made_50_59', 'fg_made_60_'],
};

const FIGURES: Record<string, string[]> = Object.fromEntries([
  ...STATISTIC_IDS.map((id): [string, string[]] => [id, [id, ...WHOLES[id]]]),
  ...Object.values(PARTS).flatMap((parts) =>
    parts.map((part): [string, string[]] => [part, [part]]),
  ),
]);

const NOTHING = /^(?:|n\/?a|null|[-–—]+)$/i;

function readLine(cells: Record<string, string>, columnsOf: [Statistic, string[]][]) {
  const line: StatLine = {};
  for (const [statistic, columns] of columnsOf) {
    const { min, max } = limitsOf(statistic);
    let total = 0;
    for (const column of columns) {
      const cell = cells[column] ?? '';
      const count = NOTHING.test(cell) ? 0 : readNumber(cell);
      total += count ?? Number.NaN;
      if (!Number.isInteger(total) || total < min || total > max)
        return `${quoted(cell)} under ${column} is not a whole number from ${min} to ${max}`;
    }
    line[statistic] = total;
  }
  return line;
}

const MARCH = 2;

/** A season is named for the year that it begins in, and runs into February. */
const seasonOf = (kickoff: Date) =>
  kickoff.getUTCFullYear() - Number(kickoff.getUTCMonth() < MARCH);

/** Each player's line for one week. A file with a week column may hold other weeks too. */
export function readStatisticsFile(
  sheets: Sheets,
  players: readonly Player[],
  week: string,
  games: readonly { week: string; gameTime: Date }[],
) {
  const table = findTable<string>(
    sheets,
    { ...PLAYER_HEADINGS, ...FIGURES, week: ['week', 'wk'], season: ['season', 'year'] },
    (has) => (has('id') || has('name')) && Object.keys(FIGURES).some(has),
  );
  if (!table)
    throw noHeader('a column for the player, and one for each statistic, such as passing_yards');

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
      return { row, cells, who: name || id, player: find({ id, name, position, team }) };
    });
  if (records.length === 0) throw invalid('file', `The file has no rows for ${week}`);

  const kickoff = games.find((game) => game.week === week)?.gameTime;
  const wrongSeason = ({ season = '' }: Record<string, string>) => {
    const [year] = /^\d{4}\b/.exec(season) ?? [];
    if (!year || !kickoff || Number(year) === seasonOf(kickoff)) return undefined;
    return `This is the ${year} season, and the pool's games are in ${seasonOf(kickoff)}`;
  };
  const rowsOf = groupBy(
    records.filter(({ cells }) => !wrongSeason(cells)),
    ({ player }) => player,
  );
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
    return [player.id, line] as const;
  });
  return { results: { week, statistics: Object.fromEntries(items) }, problems };
}
