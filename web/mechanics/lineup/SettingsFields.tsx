import { usePoolForm } from '#web/features/pool-form/values.ts';
import { Card } from '#web/ui/Card.tsx';
import { SelectField } from '#web/ui/fields.tsx';
import { asNumber, bind } from '#web/ui/forms.ts';
import type { SettingsProps } from '../screens.ts';

export default function SettingsFields({ frozen }: SettingsProps) {
  return (
    <Card title="Scoring Configuration">
      <SelectField
        label="Points per Reception"
        hint={
          frozen ??
          'Everything else is standard fantasy scoring. Players come from the teams in your games.'
        }
        disabled={Boolean(frozen)}
        {...bind(usePoolForm(), 'scoring.receptionPoints', asNumber())}
      >
        <option value={0}>None (standard)</option>
        <option value={0.5}>Half a point (half PPR)</option>
        <option value={1}>One point (PPR)</option>
      </SelectField>
    </Card>
  );
}
