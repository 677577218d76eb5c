import type { ChangeEvent } from 'react';
import type { PoolRound, PoolType } from '#domain/pool-types/pool-type.ts';
import { hasSquares } from '#domain/pool-types/registry.ts';
import { sidesInOrder } from '#domain/pools/games.ts';
import { matchdayName, periodNoun } from '#domain/pools/matchdays.ts';
import { weekName, weekNumber, weekRange } from '#domain/pools/weeks.ts';
import { Button } from '#web/ui/Button.tsx';
import { Options, SelectField, SwitchField, TextField } from '#web/ui/fields.tsx';
import { bind } from '#web/ui/forms.ts';
import { toast } from '#web/ui/toast.ts';
import { NFL_WEEK_NAMES, TEAM_LIST, withCurrent } from './Options.tsx';
import type { GameLimit } from './use-game-limits.ts';
import { usePoolForm, usePoolValues, type GameValues } from './values.ts';

interface GameFieldsProps {
  index: number;
  game: GameValues;
  type: PoolType;
  limitOn: ((game: GameValues) => GameLimit | undefined) | undefined;
  onMove: (week: string) => void;
}

const MATCHDAYS = 46;

function weeksOffered(type: PoolType, rounds: PoolRound[], held: string) {
  if (rounds.length > 0)
    return withCurrent(
      rounds.map(({ name }) => name),
      held,
    );
  if (!type.hasMatchdays) return type.gameWeek ? [] : NFL_WEEK_NAMES;
  return weekRange(1, MATCHDAYS).map(weekNumber(held) ? weekName : matchdayName);
}

export function GameFields({ index, game, type, limitOn, onMove }: GameFieldsProps) {
  const form = usePoolForm();
  const at = `games.${index}` as const;
  const limit = limitOn?.(game);
  const list = type.league && TEAM_LIST;
  const [poolType, rounds] = usePoolValues(['poolType', 'rounds']);
  const weeks = weeksOffered(type, rounds, game.week);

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
    for (const [row, other] of form.getValues('games').entries()) {
      if (other.week === game.week && limitOn?.(other)?.movable !== false)
        form.setValue(`games.${row}.pickDeadline`, game.pickDeadline, { shouldDirty: true });
    }
    toast(`Deadline applied to ${game.week}`);
  }

  return (
    <fieldset
      aria-label={`Game ${index + 1}`}
      disabled={limit?.movable === false}
      className="grid min-w-0 gap-3 pb-2 sm:grid-cols-2"
    >
      {limit?.movable && (
        <p className="col-span-full text-sm text-muted">
          {limit.reason} Only an administrator can remove it, or change its teams or week.
        </p>
      )}
      {sidesInOrder(game).map((side) => (
        <TextField
          key={side}
          label={side === 'away' ? 'Away Team' : 'Home Team'}
          disabled={Boolean(limit)}
          list={list}
          autoComplete="off"
          {...bind(form, `${at}.${side}Team`)}
        />
      ))}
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
      {weeks.length > 1 && (
        <SelectField
          label={periodNoun({ poolType, rounds })}
          disabled={Boolean(limit)}
          {...bind(form, `${at}.week`, { onChange: move })}
        >
          <Options of={withCurrent(weeks, game.week)} />
        </SelectField>
      )}
      {(rounds.length > 0 || hasSquares({ poolType }) || game.title || game.neutralSite) && (
        <>
          <TextField
            label="Name (optional)"
            placeholder="Rose Bowl"
            autoComplete="off"
            {...bind(form, `${at}.title`, { setValueAs: (typed: string | null) => typed || null })}
          />
          <SwitchField
            label="Neutral Site"
            hint='Shown as "A vs B".'
            {...bind(form, `${at}.neutralSite`)}
          />
        </>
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
