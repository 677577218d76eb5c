import { useState } from 'react';
import { mechanicOf } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { formatNumber } from '#domain/text.ts';
import { Card } from '#web/ui/Card.tsx';
import { NumberField, SelectField, TextField } from '#web/ui/fields.tsx';
import { asNumber, bind } from '#web/ui/forms.ts';
import { LastWeekField } from './LastWeekField.tsx';
import { useSchedule } from './nfl-schedule.ts';
import { NFL_WEEK_NAMES, Options } from './Options.tsx';
import { usePoolForm } from './values.ts';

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
  const [choice, setChoice] = useState(pool.week);
  const choices = [...NFL_WEEK_NAMES.map((week) => `${week} - ${season}`), ...SPANS, CUSTOM];

  function choose(week: string) {
    setChoice(week);
    if (week !== CUSTOM) form.setValue('week', week);
    if (SPANS.includes(week)) form.setValue('lastWeek', '');
  }

  return (
    <div className="space-y-3">
      <SelectField
        label="Week/Season"
        hint={frozen}
        disabled={Boolean(frozen)}
        value={choice}
        onChange={({ target }) => choose(target.value)}
      >
        <Options values={choices} current={pool.week} />
      </SelectField>
      {choice === CUSTOM && (
        <TextField label="Custom Week" disabled={Boolean(frozen)} {...bind(form, 'week')} />
      )}
    </div>
  );
}

interface EditBasicsProps {
  pool: PoolView;
  maxPoolSize: number;
  frozen: string | undefined;
}

export function EditBasics({ pool, maxPoolSize, frozen }: EditBasicsProps) {
  const form = usePoolForm();
  const fixed = { hint: frozen, disabled: Boolean(frozen) };
  return (
    <Card title="Pool Setup">
      <TextField label="Pool Name" autoComplete="off" {...bind(form, 'name')} />
      <SelectField
        label="Sport Type"
        hint={`A label only: the pool plays as ${pool.type}.`}
        {...bind(form, 'sport')}
      >
        <Options values={SPORTS} current={pool.sport} />
      </SelectField>
      <div className="grid gap-4 sm:grid-cols-2">
        <NumberField label="Entry Fee (sats)" {...fixed} {...bind(form, 'entryFee', asNumber())} />
        <NumberField
          label="Max Participants"
          hint={`Up to ${formatNumber(maxPoolSize)}.`}
          {...bind(form, 'maxParticipants', asNumber())}
        />
        <WeekField pool={pool} frozen={frozen} />
        <LastWeekField frozen={frozen} />
      </div>
      <TextField
        label="Entry Deadline (ET, optional)"
        type="datetime-local"
        {...bind(form, 'entryDeadline')}
      />
      {mechanicOf(pool).usesTiebreaker &&
        (typeOf(pool).offersTiebreaker || pool.tiebreakerQuestion) && (
          <TextField
            label="Tiebreaker Question (optional)"
            {...fixed}
            {...bind(form, 'tiebreakerQuestion')}
          />
        )}
    </Card>
  );
}
