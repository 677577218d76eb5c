import { typeOf } from '#domain/pool-types/registry.ts';
import { sameValue } from '#domain/pools/merge.ts';
import { usePoolForm, usePoolValues } from '#web/features/pool-form/values.ts';
import { PresetButton } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { NumberField } from '#web/ui/fields.tsx';
import { asNumber, bind } from '#web/ui/forms.ts';
import type { SettingsProps } from '../screens.ts';

const PRESETS = [
  { name: '1 and 5', outcomePoints: 1, differencePoints: 0, exactScorePoints: 5 },
  { name: '2, 3 and 4', outcomePoints: 2, differencePoints: 3, exactScorePoints: 4 },
];

export default function SettingsFields({ frozen }: SettingsProps) {
  const form = usePoolForm();
  const [poolType, scoring] = usePoolValues(['poolType', 'scoring']);
  if (!typeOf({ poolType }).offersScoring) return null;
  const limits = { min: 1, max: 100, disabled: Boolean(frozen) };
  return (
    <Card title="Scoring Configuration">
      {!frozen && (
        <div className="flex flex-wrap gap-1.5">
          {PRESETS.map(({ name, ...points }) => (
            <PresetButton
              key={name}
              chosen={sameValue(points, { differencePoints: 0, ...scoring })}
              onClick={() => form.setValue('scoring', points, { shouldDirty: true })}
            >
              {name}
            </PresetButton>
          ))}
        </div>
      )}
      <div className="grid gap-4 sm:grid-cols-3">
        <NumberField
          label="Outcome Points"
          {...limits}
          {...bind(form, 'scoring.outcomePoints', asNumber(1))}
        />
        <NumberField
          label="Goal Difference Points"
          {...limits}
          min={0}
          {...bind(form, 'scoring.differencePoints', asNumber())}
        />
        <NumberField
          label="Exact Score Points"
          {...limits}
          {...bind(form, 'scoring.exactScorePoints', asNumber(5))}
        />
      </div>
      <p className="text-sm text-muted">
        {frozen ??
          'An exact score earns its own points, not both. The goal difference counts only in a game that is not drawn, and 0 leaves it out.'}
      </p>
    </Card>
  );
}
