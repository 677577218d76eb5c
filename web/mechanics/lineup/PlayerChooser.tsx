import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { compareText } from '#domain/collections.ts';
import { nameKey } from '#domain/mechanics/lineup/player-cells.ts';
import { POSITIONS, type Player } from '#domain/mechanics/lineup/players.ts';
import { formatNumber } from '#domain/text.ts';
import { TeamStripe } from '#web/features/picks/TeamStripe.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { TextField } from '#web/ui/fields.tsx';
import { teamCode } from './team-codes.ts';

const SHOWN = 40;

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** Every word of the search must be part of the player's name, or of his team's. */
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
  whyNot?: (player: Player) => string | undefined;
  /** The players with the highest score are listed first. */
  sortScore?: (player: Player) => number;
  onChoose: (player: Player) => void;
  onClose: () => void;
}

export function PlayerChooser({
  players,
  about,
  whyNot,
  sortScore,
  onChoose,
  ...dialog
}: PlayerChooserProps) {
  const [search, setSearch] = useState('');
  const [position, setPosition] = useState<string>();
  const [limit, setLimit] = useState(SHOWN);
  const box = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const positions = POSITIONS.filter((one) => players.some((player) => player.position === one));
  const found = players
    .filter((player) => (!position || player.position === position) && matches(player, search))
    .map((player) => ({ player, barrier: whyNot?.(player), score: sortScore?.(player) ?? 0 }))
    .toSorted(
      (a, b) =>
        Number(Boolean(a.barrier)) - Number(Boolean(b.barrier)) ||
        b.score - a.score ||
        Number(b.player.likelyStarter) - Number(a.player.likelyStarter) ||
        byTeamAndPosition(a.player, b.player),
    );

  /** The arrow keys run from the search box down the list. */
  function step(event: KeyboardEvent<HTMLElement>) {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    const stops: (HTMLElement | null)[] = [
      box.current,
      ...(list.current?.querySelectorAll('button') ?? []),
    ];
    stops[stops.indexOf(event.currentTarget) + by]?.focus();
  }

  function onSearchKey(event: KeyboardEvent<HTMLElement>) {
    const [only, other] = found.filter(({ barrier }) => !barrier);
    if (event.key !== 'Enter' || !only || other) return step(event);
    // Without this, the same key would press the button that the focus goes back to.
    event.preventDefault();
    return onChoose(only.player);
  }

  return (
    <Dialog {...dialog}>
      <TextField
        ref={box}
        label="Search by name or team"
        type="search"
        autoComplete="off"
        maxLength={100}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={onSearchKey}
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
      <ul ref={list} aria-label="Players" className="-mx-2 h-[50dvh] overflow-y-auto">
        {found.length === 0 && <li className="p-2 text-muted">No player matches.</li>}
        {found.slice(0, limit).map(({ player, barrier }) => (
          <li key={player.id}>
            <button
              type="button"
              aria-disabled={Boolean(barrier)}
              className="flex w-full items-center gap-2.5 rounded-xl px-2 py-1.5 text-left -outline-offset-2 hover:bg-raised aria-disabled:cursor-default aria-disabled:text-muted"
              onClick={() => !barrier && onChoose(player)}
              onKeyDown={step}
            >
              <TeamStripe league="nfl" team={player.team} />
              <span className="grid min-w-0">
                <span className="font-semibold">{player.name}</span>
                <span className="text-xs text-muted">
                  {player.position} · {teamCode(player.team)}{' '}
                  {barrier ? `· ${barrier}` : about(player)}
                </span>
              </span>
            </button>
          </li>
        ))}
        {found.length > limit && (
          <li className="p-2">
            <Button
              size="small"
              className="w-full"
              onKeyDown={step}
              onClick={() => setLimit(limit + 5 * SHOWN)}
            >
              Show More
            </Button>
          </li>
        )}
      </ul>
    </Dialog>
  );
}
