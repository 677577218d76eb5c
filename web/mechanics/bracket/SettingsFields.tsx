import { formatOf } from '#domain/mechanics/bracket/formats.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { usePoolForm, usePoolValue } from '#web/features/pool-form/values.ts';
import type { SettingsProps } from '#web/mechanics/screens.ts';
import { Card } from '#web/ui/Card.tsx';
import { NumberField, SwitchField } from '#web/ui/fields.tsx';
import { asNumber, bind } from '#web/ui/forms.ts';

export default function SettingsFields({ frozen }: SettingsProps) {
  const form = usePoolForm();
  const { rounds } = formatOf(typeOf({ poolType: usePoolValue('poolType') }));
  return (
    <Card title="Scoring Configuration">
      <fieldset disabled={Boolean(frozen)} className="min-w-0 space-y-4">
        <div className="grid grid-cols-2 items-end gap-3 sm:grid-cols-3">
          {rounds.map(({ name }, at) => (
            <NumberField
              key={name}
              label={`${name} (points)`}
              min={1}
              {...bind(form, `scoring.roundPoints.${at}`, asNumber())}
            />
          ))}
        </div>
        <SwitchField
          label="Upset Bonus"
          hint="A right pick of the worse seed also earns the difference between the seeds."
          {...bind(form, 'scoring.upsetBonus')}
        />
      </fieldset>
      {frozen && <p className="text-sm text-muted">{frozen}</p>}
    </Card>
  );
}
