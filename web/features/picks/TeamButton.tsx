import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { findTeam, type League } from '#domain/sports/teams.ts';

interface TeamButtonProps {
  team: string;
  league?: League | undefined;
  selected: boolean;
  disabled?: boolean;
  note?: ReactNode;
  onClick: () => void;
}

/** Black on a bright colour, and otherwise white, on a shade dark enough for WCAG's contrast. */
function fillWith(color: string) {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(
    (at) => ((Number.parseInt(color.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4,
  );
  const bright = 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.23;
  const shade = `color-mix(in srgb, ${color} 85%, black)`;
  return bright ? { background: color, color: '#000' } : { background: shade, color: '#fff' };
}

export function TeamButton({ team, league, selected, disabled, note, onClick }: TeamButtonProps) {
  const known = findTeam(league, team);
  const color = known?.color ?? '#f7931a';
  const city = known?.name.slice(0, -known.nickname.length);
  return (
    <button
      type="button"
      aria-pressed={selected}
      disabled={disabled}
      onClick={onClick}
      style={selected ? fillWith(color) : undefined}
      className={clsx(
        'relative flex min-h-14 min-w-0 items-center gap-2 rounded-xl border-2 px-2 py-1.5 text-left transition',
        '@max-2xs/outcomes:min-h-11 @max-2xs/outcomes:py-0.5',
        selected
          ? 'border-accent'
          : 'border-transparent bg-raised enabled:hover:border-edge disabled:text-muted',
      )}
    >
      {known && !selected && (
        <span
          className="h-8 w-1.5 shrink-0 rounded-full ring ring-edge/50"
          style={{ background: color }}
        />
      )}
      <span className={clsx('min-w-0 flex-1 leading-tight', (selected || !known) && 'pl-1')}>
        {city && <span className="block text-xs">{city}</span>}
        <span className="block text-sm font-bold @max-2xs/outcomes:inline sm:text-base">
          {known?.nickname ?? team}
        </span>
        {note && (
          <span className="block text-xs @max-2xs/outcomes:ml-2 @max-2xs/outcomes:inline-block">
            {note}
          </span>
        )}
      </span>
      {/* On the corner, so that choosing a team takes no room from its name. */}
      {selected && (
        <span className="absolute -top-1.5 -right-1.5 grid size-5 place-items-center rounded-full bg-accent text-xs text-on-accent ring-2 ring-surface">
          <Check />
        </span>
      )}
    </button>
  );
}
