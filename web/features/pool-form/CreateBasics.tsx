import { typeOf } from '#domain/pool-types/registry.ts';
import { Card } from '#web/ui/Card.tsx';
import { Options, SelectField, TextField } from '#web/ui/fields.tsx';
import { bind } from '#web/ui/forms.ts';
import { LastWeekField } from './LastWeekField.tsx';
import { NFL_WEEK_NAMES } from './Options.tsx';
import { TypeField } from './TypeField.tsx';
import { usePoolForm, usePoolValue } from './values.ts';

export function CreateBasics() {
  const form = usePoolForm();
  const type = typeOf({ poolType: usePoolValue('poolType') });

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
        {type.league === 'nfl' ? (
          <SelectField label="Week" hint="The first week that counts." {...bind(form, 'week')}>
            <Options of={NFL_WEEK_NAMES} />
          </SelectField>
        ) : (
          <TextField
            label="Week"
            placeholder="Week 1 - 2025"
            hint={
              type.gameWeek ? "A label, shown on the pool's page." : 'The first week that counts.'
            }
            {...bind(form, 'week')}
          />
        )}
        <LastWeekField />
      </div>
    </Card>
  );
}
