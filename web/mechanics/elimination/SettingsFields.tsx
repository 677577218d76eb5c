import { MAX_LIVES } from '#domain/pools/options.ts';
import { NFL_WEEKS, weekRange } from '#domain/pools/weeks.ts';
import { usePoolForm, usePoolValue } from '#web/features/pool-form/values.ts';
import { Card } from '#web/ui/Card.tsx';
import { NumberField, Options, SelectField, SwitchField } from '#web/ui/fields.tsx';
import { asNumber, bind } from '#web/ui/forms.ts';
import type { SettingsProps } from '../screens.ts';

export default function SettingsFields({ frozen }: SettingsProps) {
  const form = usePoolForm();
  const rebuyEnabled = usePoolValue('rebuyEnabled');
  const disabled = Boolean(frozen);
  return (
    <Card title="Survivor Rules">
      <SelectField
        label="Lives"
        hint="A loss or a missed week costs one."
        disabled={disabled}
        {...bind(form, 'lives', asNumber())}
      >
        <Options of={weekRange(1, MAX_LIVES)} />
      </SelectField>
      <SwitchField
        label="Allow Rebuy"
        hint="One buy-back for each entry, for another entry fee."
        disabled={disabled}
        {...bind(form, 'rebuyEnabled')}
      />
      {rebuyEnabled && (
        <NumberField
          label="Rebuy Deadline Week"
          hint="Players who go out up to this week may buy back in."
          min={1}
          max={NFL_WEEKS}
          disabled={disabled}
          {...bind(form, 'rebuyDeadlineWeek', asNumber())}
        />
      )}
      <SwitchField
        label="A Tie Survives"
        hint="Otherwise a tied game eliminates."
        disabled={disabled}
        {...bind(form, 'scoring.tieSurvives')}
      />
      {frozen && <p className="text-sm text-muted">{frozen}</p>}
    </Card>
  );
}
