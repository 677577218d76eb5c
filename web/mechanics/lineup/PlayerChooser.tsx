import { useState, type ReactNode } from 'react';
import { compareText } from '#domain/collections.ts';
import { nameKey } from '#domain/mechanics/lineup/player-cells.ts';
import { POSITIONS, type Player } from '#domain/mechanics/lineup/players.ts';
import { findTeam } from '#domain/sports/teams.ts';
import { formatNumber } from '#domain/text.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { TextField } from '#web/ui/fields.tsx';

const SHOWN = 40;

export const teamCode = (team: string) => findTeam('nfl', team)?.code ?? team;

/** Every word must start or be part of his name, or of his team's. */
function matches({ name, team }: Player, search: string) {
  const known = `${nameKey(name)} ${nameKey(team)} ${teamCode(team).toLowerCase()}`;
  return search.split(' ').every((word) => known.includes(nameKey(word)));
}

const byTeamAndPosition = (a: Player, b: Player) =>
  compareText(a.team, b.team) || POSITIONS.indexOf(a.position) - POSITIONS.indexOf(b.position);

interface PlayerChooserProps {
  title: string;
  description: string;
  players: Player[];
  about: (player: Player) => ReactNode;
  /** Why he cannot be chosen, if he cannot. */
  whyNot?: (player: Player) => string | undefined;
  /** The highest are listed first. */
  merit?: (player: Player) => number;
  onChoose: (player: Player) => void;
  onClose: () => void;
}

export function PlayerChooser({
  players,
  about,
  whyNot,
  merit,
  onChoose,
  ...dialog
}: PlayerChooserProps) {
  const [search, setSearch] = useState('');
  const [position, setPosition] = useState<string>();
  const [limit, setLimit] = useState(SHOWN);
  const positions = [...new Set(players.map((player) => player.position))].toSorted();
  const found = players
    .filter((player) => (!position || player.position === position) && matches(player, search))
    .map((player) => ({ player, bar: whyNot?.(player), worth: merit?.(player) ?? 0 }))
    .toSorted(
      (a, b) =>
        Number(Boolean(a.bar)) - Number(Boolean(b.bar)) ||
        b.worth - a.worth ||
        byTeamAndPosition(a.player, b.player),
    );

  return (
    <Dialog {...dialog}>
      <TextField
        label="Search by name or team"
        type="search"
        autoComplete="off"
        maxLength={100}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {positions.length > 1 && (
        <div className="flex gap-1.5">
          {positions.map((one) => (
            <Button
              key={one}
              size="small"
              variant={one === position ? 'primary' : 'secondary'}
              aria-pressed={one === position}
              onClick={() => setPosition(one === position ? undefined : one)}
            >
              {one}
            </Button>
          ))}
        </div>
      )}
      <output className="sr-only">{formatNumber(found.length)} found</output>
      <ul aria-label="Players" className="-mx-2 h-[50dvh] overflow-y-auto">
        {found.length === 0 && <li className="p-2 text-muted">No player matches.</li>}
        {found.slice(0, limit).map(({ player, bar }) => (
          <li key={player.id}>
            <button
              type="button"
              aria-disabled={Boolean(bar)}
              className="grid w-full rounded-xl px-2 py-1.5 text-left -outline-offset-2 hover:bg-raised aria-disabled:cursor-default aria-disabled:text-muted"
              onClick={() => !bar && onChoose(player)}
            >
              <span className="font-semibold">{player.name}</span>
              <span className="text-xs text-muted">
                {player.position} · {teamCode(player.team)} {bar ? `· ${bar}` : about(player)}
              </span>
            </button>
          </li>
        ))}
        {found.length > limit && (
          <li className="p-2">
            <Button size="small" className="w-full" onClick={() => setLimit(limit + 5 * SHOWN)}>
              Show More
            </Button>
          </li>
        )}
      </ul>
    </Dialog>
  );
}
