import { Trash2 } from 'lucide-react';
import type { ChangeEvent } from 'react';
import type { PoolType } from '#domain/pool-types/pool-type.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { SelectField, TextField } from '#web/ui/fields.tsx';
import { bind } from '#web/ui/forms.ts';
import { NFL_WEEK_NAMES, Options } from './Options.tsx';
import { usePoolForm, type GameValues } from './values.ts';

export const TEAM_LIST = 'league-teams';

interface GameRowProps {
  index: number;
  game: GameValues;
  type: PoolType;
  deadlineLabel: string;
  /** Why this game cannot be changed, if it cannot. */
  fixed?: string | undefined;
  onRemove: () => void;
}

export function GameRow({ index, game, type, deadlineLabel, fixed, onRemove }: GameRowProps) {
  const form = usePoolForm();
  const at = `games.${index}` as const;
  const list = type.league && TEAM_LIST;

  /** The deadline follows the kickoff until somebody gives it a time of its own. */
  function followKickoff({ target }: ChangeEvent<HTMLInputElement>) {
    if (game.pickDeadline === game.gameTime || !game.pickDeadline || !game.timeConfirmed) {
      form.setValue(`${at}.pickDeadline`, target.value, {
        shouldValidate: form.formState.isSubmitted,
      });
    }
    form.setValue(`${at}.timeConfirmed`, true);
  }

  return (
    <fieldset
      aria-label={`Game ${index + 1}`}
      disabled={Boolean(fixed)}
      className="grid min-w-0 gap-3 py-4 sm:grid-cols-2"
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
        label={`${deadlineLabel} (ET)`}
        type="datetime-local"
        {...bind(form, `${at}.pickDeadline`)}
      />
      <div className="flex flex-wrap items-end gap-3 sm:col-span-2">
        {!type.gameWeek && (
          <SelectField label="Week" className="w-36" {...bind(form, `${at}.week`)}>
            <Options values={NFL_WEEK_NAMES} current={game.week} />
          </SelectField>
        )}
        <span className="flex min-h-11 flex-1 flex-wrap items-center gap-2">
          {!game.timeConfirmed && <Badge tone="yellow">Time unconfirmed</Badge>}
          {fixed && <Badge>{fixed}</Badge>}
        </span>
        <Button variant="quiet" aria-label={`Remove game ${index + 1}`} onClick={onRemove}>
          <Trash2 /> Remove
        </Button>
      </div>
    </fieldset>
  );
}
