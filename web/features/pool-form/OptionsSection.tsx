import { mechanicOf } from '#domain/mechanics/registry.ts';
import {
  MAX_DROPPED_WEEKS,
  MAX_ENTRIES_PER_USER,
  MAX_HOUSE_RULES,
  NO_OPTIONS,
  type PoolOption,
} from '#domain/pools/options.ts';
import { hasOption } from '#domain/pools/term-faults.ts';
import { MAX_WEEK, weekRange } from '#domain/pools/weeks.ts';
import { countOf, formatNumber } from '#domain/text.ts';
import type { SettingsProps } from '#web/mechanics/screens.ts';
import { Disclosure } from '#web/ui/Disclosure.tsx';
import { Options, SelectField, TextAreaField } from '#web/ui/fields.tsx';
import { asNumber, bind } from '#web/ui/forms.ts';
import { WeekLockFields } from './WeekLockFields.tsx';
import { WeeklyTiebreakerField } from './WeeklyPrizeFields.tsx';
import { usePoolForm, usePoolValues } from './values.ts';

const FIELDS = [
  'entriesPerUser',
  'autoPickWeeks',
  'dropWorstWeeks',
  'weekLock',
  'houseRules',
] as const;

const inWeeks = (counts: number[]) =>
  counts.map((count) => [count, countOf(count, 'week')] as const);

/** These stay folded away until they are wanted, in use or at fault. */
export function OptionsSection({ frozen }: SettingsProps) {
  const form = usePoolForm();
  const [poolType, percent, autoPickWeeks] = usePoolValues([
    'poolType',
    'weeklyPrizePercent',
    'autoPickWeeks',
  ]);
  const has = (option: PoolOption) => hasOption({ poolType }, option);
  const disabled = Boolean(frozen);
  const { seats } = mechanicOf({ poolType });
  const unused = { ...NO_OPTIONS, entriesPerUser: seats ?? 1, houseRules: '' };
  const inUse = FIELDS.some((field) => form.formState.defaultValues?.[field] !== unused[field]);
  const atFault = FIELDS.some((field) => form.formState.errors[field]);
  const summary = [
    seats ? 'A limit on squares each' : 'Several entries each',
    has('autoPickWeeks') && 'auto-pick',
    has('dropWorstWeeks') && 'dropped weeks',
    has('weekLock') && 'one lock for the week',
    'house rules',
  ];
  const autoPickLimits = [...new Set([1, 2, 3, 5, autoPickWeeks])].filter(
    (weeks) => weeks > 0 && weeks < MAX_WEEK,
  );

  return (
    <Disclosure
      title="More Options"
      summary={`${summary.filter(Boolean).join(', ')}.`}
      startsOpen={inUse}
      mustOpen={atFault}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <SelectField
          label={seats ? 'Squares per Person' : 'Entries per Person'}
          hint={!seats && 'Each counts as a participant, and has its own picks and rank.'}
          disabled={disabled}
          {...bind(form, 'entriesPerUser', asNumber())}
        >
          <Options of={weekRange(1, seats ?? MAX_ENTRIES_PER_USER)} />
        </SelectField>
        {has('autoPickWeeks') && (
          <SelectField
            label="Auto-pick"
            hint="Fills a missed pick with the favorite, or else the home team."
            disabled={disabled}
            {...bind(form, 'autoPickWeeks', asNumber())}
          >
            <Options of={[[0, 'Off'], ...inWeeks(autoPickLimits), [MAX_WEEK, 'Every week']]} />
          </SelectField>
        )}
        {has('dropWorstWeeks') && (
          <SelectField
            label="Drop Worst Weeks"
            hint="They are left out of each entry's season total."
            disabled={disabled}
            {...bind(form, 'dropWorstWeeks', asNumber())}
          >
            <Options of={[[0, 'None'], ...inWeeks(weekRange(1, MAX_DROPPED_WEEKS))]} />
          </SelectField>
        )}
      </div>
      {percent === 0 && <WeeklyTiebreakerField disabled={disabled} />}
      {has('weekLock') && <WeekLockFields disabled={disabled} />}
      {frozen && <p className="text-sm text-muted">{frozen}</p>}
      <TextAreaField
        label="House Rules (optional)"
        hint={`Plain text, up to ${formatNumber(MAX_HOUSE_RULES)} characters. You can change them later, and players are told what changed.`}
        spellCheck
        {...bind(form, 'houseRules')}
      />
    </Disclosure>
  );
}
