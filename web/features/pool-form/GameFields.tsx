import type { ChangeEvent } from 'react';
import type { PoolType } from '#domain/pool-types/pool-type.ts';
import { Button } from '#web/ui/Button.tsx';
import { SelectField, TextField } from '#web/ui/fields.tsx';
import { bind } from '#web/ui/forms.ts';
import { toast } from '#web/ui/toast.ts';
import { NFL_WEEK_NAMES, Options, TEAM_LIST } from './Options.tsx';
import { usePoolForm, type GameValues } from './values.ts';

interface GameFieldsProps {
  index: number;
  game: GameValues;
  type: PoolType;
  disabled: boolean;
  onMove: (week: string) => void;
}

export function GameFields({ index, game, type, disabled, onMove }: GameFieldsProps) {
  const form = usePoolForm();
  const at = `games.${index}` as const;
  const list = type.league && TEAM_LIST;

  /** The deadline follows the kickoff until somebody gives it a time of its own. */
  function followKickoff({ target }: { target: { value: string } }) {
    if (game.pickDeadline === game.gameTime || !game.pickDeadline || !game.timeConfirmed) {
      form.setValue(`${at}.pickDeadline`, target.value);
    }
    form.setValue(`${at}.timeConfirmed`, true);
  }

  function confirmTime() {
    followKickoff({ target: { value: game.gameTime } });
    form.setFocus(`${at}.gameTime`);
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
    <fieldset
      aria-label={`Game ${index + 1}`}
      disabled={disabled}
      className="grid min-w-0 gap-3 pb-2 sm:grid-cols-2"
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
      {!type.gameWeek && (
        <SelectField label="Week" {...bind(form, `${at}.week`, { onChange: move })}>
          <Options values={NFL_WEEK_NAMES} current={game.week} />
        </SelectField>
      )}
      <div className="flex flex-wrap items-end gap-2 empty:hidden sm:pb-1">
        {!game.timeConfirmed && (
          <Button size="small" onClick={confirmTime}>
            Confirm Time
          </Button>
        )}
        {type.deadlineLabel && (
          <Button size="small" onClick={applyDeadlineToWeek}>
            Apply Deadline to Week
          </Button>
        )}
      </div>
    </fieldset>
  );
}
