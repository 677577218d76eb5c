import { Pencil, Trash2 } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import { matchupName, matchupParts } from '#domain/pools/games.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { TextField } from '#web/ui/fields.tsx';
import { bind } from '#web/ui/forms.ts';
import { kickoffOf } from '../picks/GameStatus.tsx';
import type { GameLimit } from './use-game-limits.ts';
import { instantOf, usePoolForm, usePoolValue, type GameValues } from './values.ts';

const asLine = (typed: unknown) => (typed === '' || typed === null ? null : Number(typed));

function useKickoff({ gameTime, timeConfirmed }: GameValues) {
  return useMemo(() => {
    const instant = instantOf(gameTime).toJSON();
    return instant ? kickoffOf({ gameTime: instant, timeConfirmed }) : 'No time yet';
  }, [gameTime, timeConfirmed]);
}

interface GameRowProps {
  index: number;
  game: GameValues;
  limit: GameLimit | undefined;
  open: boolean;
  onToggle: () => void;
  onRemove: () => void;
  children: ReactNode;
}

/** A row is one line until it is opened, since a season has 272 of them. */
export function GameRow({ index, game, limit, open, onToggle, onRemove, children }: GameRowProps) {
  const form = usePoolForm();
  const row = useRef<HTMLLIElement>(null);
  const againstSpread = Boolean(usePoolValue('scoring.againstSpread'));
  const fixed = limit && !limit.movable;
  const named = game.awayTeam && game.homeTeam;
  const [first, between, second] = matchupParts(game);
  const name = named ? matchupName(game) : 'New game';

  function remove() {
    const neighbour = row.current?.nextElementSibling ?? row.current?.previousElementSibling;
    onRemove();
    neighbour?.querySelector('button')?.focus();
  }

  return (
    <li ref={row} className="space-y-2 py-1.5">
      <div className="-mr-2 flex items-center gap-1">
        <button
          type="button"
          aria-expanded={open}
          className="group flex min-h-11 min-w-0 flex-1 items-center gap-2 rounded-lg text-left"
          onClick={onToggle}
        >
          <span className="grid min-w-0 flex-1">
            <span className="flex flex-wrap gap-x-1 text-sm font-semibold">
              {named ? (
                <>
                  <span>{first}</span>{' '}
                  <span>
                    {between} {second}
                  </span>
                </>
              ) : (
                name
              )}
            </span>
            <span className="text-xs text-muted">
              {game.title && `${game.title} · `}
              {useKickoff(game)}
            </span>
          </span>
          {!fixed && (
            <Pencil className="text-muted group-hover:text-ink group-aria-expanded:text-orange" />
          )}
        </button>
        {limit ? (
          <Badge>{fixed ? limit.reason : 'Times only'}</Badge>
        ) : (
          <Button variant="quiet" size="icon" aria-label={`Remove ${name}`} onClick={remove}>
            <Trash2 className="text-base" />
          </Button>
        )}
      </div>
      {open && children}
      {/* A line can be published after play has begun, so it does not lock with the rest. */}
      {againstSpread && (
        <TextField
          label={`Line for ${game.homeTeam || 'the home team'}`}
          className="pb-2"
          type="number"
          step={0.5}
          {...bind(form, `games.${index}.spread`, { setValueAs: asLine })}
        />
      )}
    </li>
  );
}
