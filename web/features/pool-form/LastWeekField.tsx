import { lastWeekOfSeason } from '#domain/pools/terms.ts';
import { NFL_WEEKS, weekName, weekRange } from '#domain/pools/weeks.ts';
import { Options, SelectField } from '#web/ui/fields.tsx';
import { bind } from '#web/ui/forms.ts';
import { hasNumberedWeeks, usePoolForm, usePoolValues } from './values.ts';

export function LastWeekField({ frozen }: { frozen?: string | undefined }) {
  const form = usePoolForm();
  const [poolType, current, games, rounds] = usePoolValues([
    'poolType',
    'lastWeek',
    'games',
    'rounds',
  ]);
  if (!hasNumberedWeeks({ poolType, rounds })) return null;
  const weeks = weekRange(1, Math.max(NFL_WEEKS, Number(current)));
  const endOfSeason = lastWeekOfSeason({ poolType }, games);
  return (
    <SelectField
      label="Last Week"
      hint={frozen ?? 'Games after it do not count.'}
      disabled={Boolean(frozen)}
      {...bind(form, 'lastWeek')}
    >
      <option value="">
        {endOfSeason ? `End of the season (${weekName(endOfSeason)})` : 'The last week with games'}
      </option>
      <Options of={weeks.map((week) => [week, weekName(week)])} />
    </SelectField>
  );
}
