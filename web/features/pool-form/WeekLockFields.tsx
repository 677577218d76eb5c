import { countingGames } from '#domain/pools/games.ts';
import { lockOfWeek, WEEK_LOCK_FORM, WEEKDAYS } from '#domain/pools/week-lock.ts';
import { weeksOf } from '#domain/pools/weeks.ts';
import { formatFormTime } from '#domain/time/display.ts';
import { Options, SelectField, SwitchField, TextField } from '#web/ui/fields.tsx';
import { usePlan } from './use-plan.ts';
import { usePoolForm, usePoolValue } from './values.ts';

const USUAL_LOCK = 'Sunday 13:00';

/** Shows the day and hour as a date, since which Sunday is meant depends on the games. */
function useExample(weekLock: string | null) {
  const { span, games } = usePlan();
  const timed = countingGames(span, games).filter(({ gameTime }) => gameTime.toJSON());
  const [week] = weeksOf(timed);
  if (!weekLock || !WEEK_LOCK_FORM.test(weekLock) || !week) return undefined;
  const kickoffs = timed.filter((game) => game.week === week).map(({ gameTime }) => gameTime);
  const locksAt = lockOfWeek(weekLock, kickoffs);
  return locksAt
    ? `The rest of ${week} locks ${formatFormTime(locksAt)}.`
    : `${week} is over by then.`;
}

export function WeekLockFields({ disabled }: { disabled: boolean }) {
  const form = usePoolForm();
  const weekLock = usePoolValue('weekLock');
  const example = useExample(weekLock);
  const [day = '', time = ''] = weekLock?.split(' ') ?? [];
  const set = (value: string | null) => form.setValue('weekLock', value, { shouldDirty: true });

  return (
    <>
      <SwitchField
        label="One Lock for the Week"
        hint={example ?? 'Whatever has not started locks at one time. Earlier games lock as usual.'}
        disabled={disabled}
        checked={weekLock !== null}
        onChange={({ target }) => set(target.checked ? USUAL_LOCK : null)}
      />
      {weekLock !== null && (
        <fieldset disabled={disabled} className="grid min-w-0 grid-cols-2 gap-3">
          <SelectField
            label="Lock Day"
            value={day}
            onChange={({ target }) => set(`${target.value} ${time}`)}
          >
            <Options of={WEEKDAYS} />
          </SelectField>
          <TextField
            label="Lock Time (ET)"
            type="time"
            value={time}
            error={form.getFieldState('weekLock', form.formState).error?.message}
            onChange={({ target }) => set(`${day} ${target.value}`)}
          />
        </fieldset>
      )}
    </>
  );
}
