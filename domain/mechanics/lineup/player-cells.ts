import { groupBy } from '../../collections.ts';
import { commaList, quoted } from '../../files/cells.ts';
import { findTeam } from '../../sports/teams.ts';
import { foldName } from '../../text.ts';
import { POSITIONS, type Player, type Position } from './players.ts';

/** Rosters and statistics both say who a row is about with these columns. */
export const PLAYER_COLUMNS = {
  id: { label: 'Player id', headings: [['gsis id', 'player id']] },
  name: {
    label: 'Player',
    headings: [
      commaList('full name, player display name, display name, player, player name, name'),
    ],
  },
  position: { label: 'Position', headings: [['position', 'pos']] },
  team: { label: 'Team', headings: [commaList('team, recent team, tm, club')] },
  week: { label: 'Week', headings: [['week', 'wk']] },
};

type PlayerCells = Record<'id' | 'name' | 'position' | 'team', string>;

const ALSO_CALLED = new Map<string, Position>([
  ['FB', 'RB'],
  ['HB', 'RB'],
  ['PK', 'K'],
]);

export const positionIn = (cell: string) =>
  POSITIONS.find((position) => position === cell.toUpperCase()) ??
  ALSO_CALLED.get(cell.toUpperCase());

/** `D.J. Moore`, `DJ Moore` and `Moore, DJ` share a key, with or without a `Jr.`. */
export const nameKey = (name: string) =>
  foldName(name.replace(/^([^,]+), (?!(?:jr|sr)\b)(.+)$/i, '$2 $1'))
    .normalize('NFD')
    .replace(/\b(?:jr|sr|ii|iii|iv)\b\.?/g, '')
    .replace(/[^\p{L}\p{N}]/gu, '');

const TAGGED = /^(.{1,80}?\p{Ll}.{0,80}?)((?:[ ,(/-]+[A-Z]{1,3}\)?){1,3})$/u;

/** Takes the team and position out of `Jordan Love (GB)` or `Jordan Love QB - GB`. */
export function withoutTags<Cells extends PlayerCells>(cells: Cells): Cells {
  const [, name, ending = ''] = TAGGED.exec(cells.name) ?? [];
  const tags = ending.match(/[A-Z]+/g) ?? [];
  const team = tags.find((tag) => tag === 'FA' || findTeam('nfl', tag));
  const position = tags.find(positionIn);
  // `Moore, DJ` is a name, and so is the `II` of `Mahomes II (KC)`.
  const own = tags.filter((tag) => tag !== team && tag !== position);
  if (!name?.includes(' ') || own.length === tags.length) return cells;
  return {
    ...cells,
    name: [name, ...own].join(' '),
    team: cells.team || (team ?? ''),
    position: cells.position || (position ?? ''),
  };
}

/** Only the league's own ids say who is meant. Another source's say nothing. */
export const isLeagueId = (id: string) => /^00-\d{7}$/.test(id);

/** Finds a player by id, or else by name. Namesakes are told apart by position and team. */
export function playerFinder<Known extends Player>(players: readonly Known[]) {
  const byId = new Map(players.map((player) => [player.id, player]));
  const byName = groupBy(players, ({ name }) => nameKey(name));
  return (cells: PlayerCells): Known | string | undefined => {
    const known = byId.get(cells.id);
    if (known) return known;
    const position = positionIn(cells.position);
    const namesakes = (byName.get(nameKey(cells.name)) ?? []).filter(
      (player) =>
        !(isLeagueId(cells.id) && isLeagueId(player.id)) &&
        (!cells.position || player.position === position),
    );
    if (namesakes.length < 2) return namesakes[0];
    const team = findTeam('nfl', cells.team)?.name;
    const [only, ...others] = namesakes.filter((player) => player.team === team);
    if (only && others.length === 0) return only;
    return `Several players are called ${quoted(cells.name)}. Give his team or his id`;
  };
}
