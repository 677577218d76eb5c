import { clsx } from 'clsx';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { findTeam, type League } from '#domain/sports/teams.ts';
import { teamColorStyle } from './team-colors.ts';
import { TeamStripe } from './TeamStripe.tsx';
import { useTeamForm } from './team-form.tsx';

interface TeamButtonProps {
  team: string;
  league?: League | undefined;
  selected: boolean;
  disabled?: boolean;
  lost?: boolean;
  note?: ReactNode;
  /** A slim button is low and centred, for a choice that is not a team. */
  slim?: boolean;
  onClick: () => void;
}

const LONGEST_WORD = 15;

/** A name shrinks until its longest word fits on a line. Only a word longer than any real one breaks. */
function sizeFor(name: string) {
  const letters = Math.min(
    LONGEST_WORD,
    Math.max(1, ...name.split(/[\s-]/).map((word) => word.length)),
  );
  return { fontSize: `min(${145 / letters}cqi, 1em)` };
}

export function TeamButton({
  team,
  league,
  selected,
  disabled,
  lost,
  note,
  slim,
  onClick,
}: TeamButtonProps) {
  const known = findTeam(league, team);
  const color = known?.color ?? '#f7931a';
  const name = known?.nickname ?? team;
  const form = useTeamForm(team);
  const city = known?.name.slice(0, -known.nickname.length);
  return (
    <button
      type="button"
      aria-pressed={selected}
      disabled={disabled}
      onClick={onClick}
      style={selected ? teamColorStyle(color) : undefined}
      className={clsx(
        'relative flex min-w-0 items-center gap-2 rounded-xl border-2 transition',
        slim ? 'min-h-10 flex-1 text-center' : 'min-h-14 px-2 py-1.5 text-left',
        '@max-2xs/outcomes:min-h-11 @max-2xs/outcomes:py-0.5',
        selected
          ? 'border-accent'
          : 'border-transparent bg-raised enabled:hover:border-edge disabled:text-muted',
      )}
    >
      {!selected && <TeamStripe league={league} team={team} />}
      <span
        className={clsx(
          '@container min-w-0 flex-1 text-sm sm:text-base',
          known && selected && 'pl-1',
        )}
      >
        {city && <span className="block text-xs">{city}</span>}
        <span className="block font-bold  @max-2xs/outcomes:inline" style={sizeFor(name)}>
          {name}
        </span>
        {form && (
          <span
            title="Record and latest results, of the games that this site has"
            className="block text-[0.6875rem] whitespace-nowrap @max-2xs/outcomes:ml-2 @max-2xs/outcomes:inline-block"
          >
            {form}
          </span>
        )}
        {note && (
          <span className="block text-xs @max-2xs/outcomes:ml-2 @max-2xs/outcomes:inline-block">
            {note}
          </span>
        )}
      </span>
      {/* The mark sits on the corner, so that it takes no room from the team's name. */}
      {selected && (
        <span
          className={clsx(
            'absolute -top-1.5 -right-1.5 grid size-5 place-items-center rounded-full text-xs ring-2 ring-surface',
            lost ? 'bg-red text-surface' : 'bg-accent text-on-accent',
          )}
        >
          {lost ? <X /> : <Check />}
        </span>
      )}
    </button>
  );
}
