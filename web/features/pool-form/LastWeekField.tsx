import { useWatch } from 'react-hook-form';
import { typeOf } from '#domain/pool-types/registry.ts';
import { NFL_WEEKS, weekName, weekRange } from '#domain/pools/weeks.ts';
import { SelectField } from '#web/ui/fields.tsx';
import { bind } from '#web/ui/forms.ts';
import { usePoolForm } from './values.ts';

export function LastWeekField({ frozen }: { frozen?: string | undefined }) {
  const form = usePoolForm();
  const [poolType, current] = useWatch({ control: form.control, name: ['poolType', 'lastWeek'] });
  const { gameWeek, defaultLastWeek } = typeOf({ poolType });
  if (gameWeek) return null;
  return (
    <SelectField
      label="Last Week"
      hint={frozen ?? 'Games after it do not count.'}
      disabled={Boolean(frozen)}
      {...bind(form, 'lastWeek')}
    >
      <option value="">
        {defaultLastWeek
          ? `End of the season (${weekName(defaultLastWeek)})`
          : 'The last week with games'}
      </option>
      {weekRange(1, Math.max(NFL_WEEKS, Number(current))).map((week) => (
        <option key={week} value={week}>
          {weekName(week)}
        </option>
      ))}
    </SelectField>
  );
}
