import { useState } from 'react';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { Card } from '#web/ui/Card.tsx';
import { Options, SelectField, TextField } from '#web/ui/fields.tsx';
import { bind } from '#web/ui/forms.ts';
import { LastWeekField } from './LastWeekField.tsx';
import { useSchedule } from './nfl-schedule.ts';
import { NFL_WEEK_NAMES, withCurrent } from './Options.tsx';
import { usePoolForm, usePoolValue } from './values.ts';

const SPORTS = [
  'NFL Fantasy Football',
  'NFL Survivor Pool',
  'NBA Fantasy Basketball',
  'MLB Fantasy Baseball',
  'Custom Pool',
];
const SPANS = ['Weeks 1-8 (Survivor)', 'Weeks 1-18 (Full Season)'];
const CUSTOM = 'Custom';

function WeekField({ pool, frozen }: { pool: PoolView; frozen: string | undefined }) {
  const form = usePoolForm();
  const { season } = useSchedule();
  const [custom, setCustom] = useState(false);
  const current = usePoolValue('week');
  const choices = [...NFL_WEEK_NAMES.map((week) => `${week} - ${season}`), ...SPANS, CUSTOM];

  function choose(week: string) {
    setCustom(week === CUSTOM);
    if (week !== CUSTOM) form.setValue('week', week, { shouldDirty: true });
    if (SPANS.includes(week)) form.setValue('lastWeek', '');
  }

  return (
    <div className="space-y-3">
      <SelectField
        label="Week/Season"
        hint={frozen}
        disabled={Boolean(frozen)}
        value={custom ? CUSTOM : current}
        onChange={({ target }) => choose(target.value)}
      >
        <Options of={withCurrent([...choices, pool.week], custom ? undefined : current)} />
      </SelectField>
      {custom && (
        <TextField label="Custom Week" disabled={Boolean(frozen)} {...bind(form, 'week')} />
      )}
    </div>
  );
}

export function EditBasics({ pool, frozen }: { pool: PoolView; frozen: string | undefined }) {
  const form = usePoolForm();
  return (
    <Card title="Pool Setup">
      <TextField label="Pool Name" autoComplete="off" {...bind(form, 'name')} />
      <SelectField
        label="Sport Type"
        hint={`A label only: the pool plays as ${pool.type}.`}
        {...bind(form, 'sport')}
      >
        <Options of={withCurrent(SPORTS, pool.sport)} />
      </SelectField>
      <div className="grid gap-4 sm:grid-cols-2">
        <WeekField pool={pool} frozen={frozen} />
        <LastWeekField frozen={frozen} />
      </div>
    </Card>
  );
}
