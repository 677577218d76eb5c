import { typeOf } from '#domain/pool-types/registry.ts';
import { usePoolForm, usePoolValue } from '#web/features/pool-form/values.ts';
import { Card } from '#web/ui/Card.tsx';
import { SwitchField } from '#web/ui/fields.tsx';
import { bind } from '#web/ui/forms.ts';
import type { SettingsProps } from '../screens.ts';

export default function SettingsFields({ frozen }: SettingsProps) {
  const form = usePoolForm();
  const { scoring } = typeOf({ poolType: usePoolValue('poolType') });
  return (
    <Card title="Scoring Configuration">
      {!scoring?.confidence && (
        <SwitchField
          label="Confidence Points"
          hint="Players rank each week's games, and a right pick earns its rank."
          disabled={Boolean(frozen)}
          {...bind(form, 'scoring.confidence')}
        />
      )}
      <SwitchField
        label="Against the Spread"
        hint="You give each game a line. It takes picks from then on, and the line is frozen."
        disabled={Boolean(frozen)}
        {...bind(form, 'scoring.againstSpread')}
      />
      {frozen && <p className="text-sm text-muted">{frozen}</p>}
    </Card>
  );
}
