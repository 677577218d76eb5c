import { useState } from 'react';
import { formatSats } from '#domain/money/sats.ts';
import { hasOption } from '#domain/pools/term-faults.ts';
import { NumberField, SwitchField } from '#web/ui/fields.tsx';
import { asNumber, bind } from '#web/ui/forms.ts';
import { usePoolForm, usePoolValue } from './values.ts';

const USUAL_PERCENT = 30;

export function WeeklyTiebreakerField({ disabled }: { disabled: boolean }) {
  const form = usePoolForm();
  if (!hasOption({ poolType: usePoolValue('poolType') }, 'weeklyTiebreaker')) return null;
  return (
    <SwitchField
      label="Weekly Tiebreaker"
      hint="Players guess the total points of each week's last game, and its score answers it. Without one, a tied week is shared."
      disabled={disabled}
      {...bind(form, 'weeklyTiebreaker')}
    />
  );
}

interface WeeklyPrizeFieldsProps {
  disabled: boolean;
  weeks: number;
  /** Each week would win this much in a full pool. */
  eachSats: number;
}

export function WeeklyPrizeFields({ disabled, weeks, eachSats }: WeeklyPrizeFieldsProps) {
  const form = usePoolForm();
  const percent = usePoolValue('weeklyPrizePercent');
  // The field stays while its number is being retyped.
  const [typing, setTyping] = useState(false);
  const wanted = percent > 0 || typing;

  function turn(on: boolean) {
    setTyping(false);
    form.setValue('weeklyPrizePercent', on ? USUAL_PERCENT : 0, { shouldDirty: true });
  }

  return (
    <>
      <SwitchField
        label="Weekly Prizes"
        hint="Each week's top score is paid while the season runs."
        disabled={disabled}
        checked={wanted}
        onChange={({ target }) => turn(target.checked)}
      />
      {wanted && (
        <NumberField
          label="Weekly Share of the Prize Pool (%)"
          hint={
            weeks > 0
              ? `${formatSats(eachSats)} for ${weeks > 1 ? `each of ${weeks} weeks` : 'the only week'}. The places share the rest.`
              : 'Add games or choose a last week, to see what each week wins.'
          }
          max={100}
          disabled={disabled}
          {...bind(form, 'weeklyPrizePercent', { ...asNumber(), onChange: () => setTyping(true) })}
        />
      )}
      {percent > 0 && <WeeklyTiebreakerField disabled={disabled} />}
    </>
  );
}
