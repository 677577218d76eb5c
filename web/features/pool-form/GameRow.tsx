import { Trash2 } from 'lucide-react';
import type { ChangeEvent } from 'react';
import { useWatch } from 'react-hook-form';
import type { PoolType } from '#domain/pool-types/pool-type.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { SelectField, TextField } from '#web/ui/fields.tsx';
import { bind } from '#web/ui/forms.ts';
import { toast } from '#web/ui/toast.ts';
import { NFL_WEEK_NAMES, Options } from './Options.tsx';
import { usePoolForm, type GameValues } from './values.ts';

export const TEAM_LIST = 'league-teams';

const asLine = (typed: unknown) => (typed === '' || typed === null ? null : Number(typed));

interface GameRowProps {
  index: number;
  game: GameValues;
  type: PoolType;
  /** Why this game cannot be changed, if it cannot. */
  fixed?: string | undefined;
  onMove: (week: string) => void;
  onRemove: () => void;
}

export function GameRow({ index, game, type, fixed, onMove, onRemove }: GameRowProps) {
  const form = usePoolForm();
  const at = `games.${index}` as const;
  const list = type.league && TEAM_LIST;
  const againstSpread = Boolean(useWatch({ control: form.control, name: 'scoring.againstSpread' }));

  /** The deadline follows the kickoff until somebody gives it a time of its own. */
  function followKickoff({ target }: { target: { value: string } }) {
    if (game.pickDeadline === game.gameTime || !game.pickDeadline || !game.timeConfirmed) {
      form.setValue(`${at}.pickDeadline`, target.value);
    }
    form.setValue(`${at}.timeConfirmed`, true);
  }

  /** The row is drawn afresh under its new week, so the focus has to follow it there. */
  function move({ target }: ChangeEvent<HTMLSelectElement>) {
    onMove(target.value);
    requestAnimationFrame(() => form.setFocus(`${at}.week`));
  }

  function applyDeadlineToWeek() {
    for (const [other, { week }] of form.getValues('games').entries()) {
      if (week === game.week) form.setValue(`games.${other}.pickDeadline`, game.pickDeadline);
    }
    toast(`Deadline applied to ${game.week}`);
  }

  return (
    <div className="space-y-3 py-4">
      <fieldset
        aria-label={`Game ${index + 1}`}
        disabled={Boolean(fixed)}
        className="grid min-w-0 gap-3 sm:grid-cols-2"
      >
        <TextField
          label="Away Team"
          list={list}
          autoComplete="off"
          {...bind(form, `${at}.awayTeam`)}
        />
        <TextField
          label="Home Team"
          list={list}
          autoComplete="off"
          {...bind(form, `${at}.homeTeam`)}
        />
        <TextField
          label="Game Time (ET)"
          type="datetime-local"
          {...bind(form, `${at}.gameTime`, { onChange: followKickoff })}
        />
        <TextField
          label={`${type.deadlineLabel ?? 'Pick Deadline'} (ET)`}
          type="datetime-local"
          {...bind(form, `${at}.pickDeadline`)}
        />
        <div className="flex flex-wrap items-end gap-3 sm:col-span-2">
          {!type.gameWeek && (
            <SelectField
              label="Week"
              className="w-36"
              {...bind(form, `${at}.week`, { onChange: move })}
            >
              <Options values={NFL_WEEK_NAMES} current={game.week} />
            </SelectField>
          )}
          <span className="flex min-h-11 flex-1 flex-wrap items-center gap-2">
            {!game.timeConfirmed && <Badge tone="yellow">Time unconfirmed</Badge>}
            {!game.timeConfirmed && (
              <Button
                size="small"
                onClick={() => followKickoff({ target: { value: game.gameTime } })}
              >
                Confirm Time
              </Button>
            )}
            {type.deadlineLabel && (
              <Button size="small" onClick={applyDeadlineToWeek}>
                Apply Deadline to Week
              </Button>
            )}
            {fixed && <Badge>{fixed}</Badge>}
          </span>
          <Button variant="quiet" aria-label={`Remove game ${index + 1}`} onClick={onRemove}>
            <Trash2 /> Remove
          </Button>
        </div>
      </fieldset>
      {/* Apart from the rest, since a line can be published after play has begun. */}
      {againstSpread && (
        <TextField
          label={`Line for ${game.homeTeam || 'the home team'}`}
          hint="Such as -3.5 for a favourite. Leave it empty until it is out: once anyone has joined, it cannot change."
          type="number"
          step={0.5}
          {...bind(form, `${at}.spread`, { setValueAs: asLine })}
        />
      )}
    </div>
  );
}
