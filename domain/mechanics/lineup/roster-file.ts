import { quoted, readNumber } from '../../files/cells.ts';
import type { Layout } from '../../files/columns.ts';
import type { TableFile } from '../../files/header.ts';
import { readRecords } from '../../files/rows.ts';
import { readTable, type Table } from '../../files/table.ts';
import { invalid } from '../../problem.ts';
import { findTeam } from '../../sports/teams.ts';
import { formatNumber } from '../../text.ts';
import {
  isLeagueId,
  nameKey,
  PLAYER_COLUMNS,
  playerFinder,
  positionIn,
  withoutTags,
} from './player-cells.ts';
import type { Player } from './players.ts';

const MAX_PLAYERS = 10_000;
const MAX_NAME = 80;

export interface RosterPlayer extends Player {
  feedId: string | null;
}

type Column = keyof typeof PLAYER_COLUMNS | 'status' | 'feedId';

const ROSTER: Layout<Column> = {
  meanings: {
    ...PLAYER_COLUMNS,
    status: { label: 'Status', headings: [['status']] },
    feedId: { label: 'ESPN id', headings: [['espn id']] },
  },
  needs: 'the columns name, position and team',
  suffices: (has) => has('name') && has('position') && has('team'),
};

/** These mark a player as cut, retired or a free agent. An injured one can still be picked. */
const GONE = /^(?:cut|ret|retired|released|waived|ufa|fa|free agent|tr[cdt])$/i;

const OTHER_POSITIONS =
  /^(?:[OD]L|[OD]T|[TGCPS]|OG|DE|NT|EDGE|[IOM]?LB|DB|CB|[FS]S|SAF|LS|D\/?ST|DEF)$/i;

function readPlayers(table: Table<Column>, listed: readonly RosterPlayer[]) {
  const find = playerFinder(listed);
  // A weekly roster lists each player once a week, and his last week stands.
  const records = table.records
    .map(withoutTags)
    .toSorted((a, b) => (readNumber(a.week) ?? 0) - (readNumber(b.week) ?? 0));

  const { items, problems } = readRecords(records, (cells): RosterPlayer | string | undefined => {
    if (OTHER_POSITIONS.test(cells.position)) return undefined;
    const position = positionIn(cells.position);
    if (!position) return `${quoted(cells.position)} is not a position`;
    if (!nameKey(cells.name) || cells.name.length > MAX_NAME)
      return `A name has 1 to ${MAX_NAME} characters`;
    const known = find(cells);
    if (typeof known === 'string') return known;
    const active = !GONE.test(cells.status) && !GONE.test(cells.team);
    if (!active && !known) return undefined;
    const team = findTeam('nfl', cells.team)?.name ?? (active ? undefined : known?.team);
    if (!team) return `${quoted(cells.team)} is not an NFL team`;

    const newId = isLeagueId(cells.id)
      ? cells.id
      : `${nameKey(cells.name)}-${position}`.toLowerCase();
    const feedId = /^(\d{1,12})(?:[.,]0+)?$/.exec(cells.feedId)?.[1] ?? known?.feedId ?? null;
    return { id: known?.id ?? newId, name: cells.name, position, team, active, feedId };
  });

  const before = new Map(listed.map((player) => [player.id, player]));
  const players = [...new Map(items.map((player) => [player.id, player])).values()];
  const added = players.filter(({ id }) => !before.has(id));
  if (listed.length + added.length > MAX_PLAYERS)
    throw invalid('file', `The list can hold ${formatNumber(MAX_PLAYERS)} players`);
  const changed = players.filter((player) => {
    const old = before.get(player.id);
    return (
      old && Object.entries(player).some(([field, value]) => old[field as keyof Player] !== value)
    );
  });
  return { added, changed, problems: problems.toSorted((a, b) => a.row - b.row) };
}

/** Players that the file does not mention stay as they are. */
export const readRosterFile = (file: TableFile, listed: readonly RosterPlayer[]) =>
  readTable(file, ROSTER, (table) => readPlayers(table, listed));
