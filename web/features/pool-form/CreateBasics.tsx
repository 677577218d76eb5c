import { typeOf } from '#domain/pool-types/registry.ts';
import { Card } from '#web/ui/Card.tsx';
import { Options, SelectField, TextField } from '#web/ui/fields.tsx';
import { bind } from '#web/ui/forms.ts';
import { LastWeekField } from './LastWeekField.tsx';
import { NFL_WEEK_NAMES } from './Options.tsx';
import { TypeField } from './TypeField.tsx';
import { hasNumberedWeeks, usePoolForm, usePoolValues } from './values.ts';

export function CreateBasics() {
  const form = usePoolForm();
  const [poolType, rounds] = usePoolValues(['poolType', 'rounds']);
  const numbered = hasNumberedWeeks({ poolType, rounds });

  return (
    <Card title="Pool Setup">
      <TypeField />
      <TextField
        label="Pool Name"
        placeholder="Sunday Sats"
        autoComplete="off"
        {...bind(form, 'name')}
      />
      <div className="grid gap-4 sm:grid-cols-2">
        {numbered && typeOf({ poolType }).league === 'nfl' ? (
          <SelectField label="Week" hint="The first week that counts." {...bind(form, 'week')}>
            <Options of={NFL_WEEK_NAMES} />
          </SelectField>
        ) : (
          <TextField
            label="Week"
            placeholder="Week 1 - 2025"
            hint={numbered ? 'The first week that counts.' : "A label, shown on the pool's page."}
            {...bind(form, 'week')}
          />
        )}
        <LastWeekField />
      </div>
    </Card>
  );
}
