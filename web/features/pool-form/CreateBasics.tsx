import { useWatch } from 'react-hook-form';
import { mechanicOf, summaryOf } from '#domain/mechanics/registry.ts';
import { POOL_TYPES, typeOf } from '#domain/pool-types/registry.ts';
import { formatNumber } from '#domain/text.ts';
import type { SiteView } from '#domain/protocol/site.ts';
import { Card } from '#web/ui/Card.tsx';
import { NumberField, SelectField, SwitchField, TextField } from '#web/ui/fields.tsx';
import { asNumber, bind } from '#web/ui/forms.ts';
import { LastWeekField } from './LastWeekField.tsx';
import { NFL_WEEK_NAMES, Options } from './Options.tsx';
import { usePoolForm } from './values.ts';

export function CreateBasics({ site, onTypeChange }: { site: SiteView; onTypeChange: () => void }) {
  const form = usePoolForm();
  const [poolType, sponsored, scoring, copyOf] = useWatch({
    control: form.control,
    name: ['poolType', 'sponsoredPool', 'scoring', 'copyOf'],
  });
  const type = typeOf({ poolType });
  const { maxPoolSizeOnCreate: maxSize, maxPoolSizeOnEdit: maxLater } = site;
  const later =
    maxLater > maxSize ? ` Edit the pool afterwards to allow up to ${formatNumber(maxLater)}.` : '';
  const freeEntry = () => form.setValue('entryFee', form.getValues('sponsoredPool') ? 0 : 1000);

  return (
    <Card title="Pool Setup">
      <SelectField
        label="Pool Type"
        hint={summaryOf({ poolType }, scoring)}
        disabled={Boolean(copyOf)}
        {...bind(form, 'poolType', { onChange: onTypeChange })}
      >
        {Object.entries(POOL_TYPES).map(([id, { name }]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      <TextField
        label="Pool Name"
        placeholder="Sunday Sats"
        autoComplete="off"
        {...bind(form, 'name')}
      />
      <div className="grid gap-4 sm:grid-cols-2">
        {type.league === 'nfl' ? (
          <SelectField label="Week" hint="The first week that counts." {...bind(form, 'week')}>
            <Options values={NFL_WEEK_NAMES} />
          </SelectField>
        ) : (
          <TextField label="Week" placeholder="Week 1 - 2025" {...bind(form, 'week')} />
        )}
        <LastWeekField />
      </div>
      <SwitchField
        label="Sponsored Pool"
        hint="You fund the prize, and entry can be free."
        {...bind(form, 'sponsoredPool', { onChange: freeEntry })}
      />
      {sponsored && (
        <NumberField
          label="Sponsored Prize Amount (sats)"
          {...bind(form, 'sponsoredPrizeAmount', asNumber())}
        />
      )}
      <div className="grid gap-4 sm:grid-cols-2">
        <NumberField label="Entry Fee (sats)" {...bind(form, 'entryFee', asNumber())} />
        <NumberField
          label="Max Participants"
          hint={`2 to ${formatNumber(maxSize)}.${later}`}
          {...bind(form, 'maxParticipants', asNumber())}
        />
      </div>
      <TextField
        label="Entry Deadline (ET, optional)"
        type="datetime-local"
        hint={`Without one, players may join until ${mechanicOf({ poolType }).setup ? 'the pick deadline' : 'the first game starts'}.`}
        {...bind(form, 'entryDeadline')}
      />
      {type.offersTiebreaker && (
        <TextField
          label="Tiebreaker Question (optional)"
          placeholder="Total points in the last game?"
          hint="It needs a number for an answer. The nearest guess wins a tie."
          {...bind(form, 'tiebreakerQuestion')}
        />
      )}
    </Card>
  );
}
