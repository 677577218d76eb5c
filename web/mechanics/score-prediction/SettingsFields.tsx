import { typeOf } from '#domain/pool-types/registry.ts';
import { usePoolForm, usePoolValue } from '#web/features/pool-form/values.ts';
import { Card } from '#web/ui/Card.tsx';
import { NumberField } from '#web/ui/fields.tsx';
import { asNumber, bind } from '#web/ui/forms.ts';
import type { SettingsProps } from '../screens.ts';

export default function SettingsFields({ frozen }: SettingsProps) {
  const form = usePoolForm();
  const poolType = usePoolValue('poolType');
  if (!typeOf({ poolType }).offersScoring) return null;
  const limits = { min: 1, max: 100, disabled: Boolean(frozen) };
  return (
    <Card title="Scoring Configuration">
      <div className="grid gap-4 sm:grid-cols-2">
        <NumberField
          label="Outcome Points"
          {...limits}
          {...bind(form, 'scoring.outcomePoints', asNumber(1))}
        />
        <NumberField
          label="Exact Score Points"
          {...limits}
          {...bind(form, 'scoring.exactScorePoints', asNumber(5))}
        />
      </div>
      <p className="text-sm text-muted">
        {frozen ?? 'An exact score earns its own points, not both.'}
      </p>
    </Card>
  );
}
