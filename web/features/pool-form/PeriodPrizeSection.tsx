import { clsx } from 'clsx';
import { sum } from '#domain/collections.ts';
import { PERIODS } from '#domain/mechanics/squares/periods.ts';
import { previewPrizes } from '#domain/money/prizes.ts';
import { formatSats } from '#domain/money/sats.ts';
import { sameValue } from '#domain/pools/merge.ts';
import type { SettingsProps } from '#web/mechanics/screens.ts';
import { PresetButton } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { NumberField } from '#web/ui/fields.tsx';
import { asNumber, bind } from '#web/ui/forms.ts';
import { usePoolForm, usePoolValue } from './values.ts';

const SPLITS = [
  [20, 20, 20, 40],
  [25, 25, 25, 25],
  [10, 30, 10, 50],
  [0, 0, 0, 100],
];

export function PeriodPrizeSection({ pot, frozen }: SettingsProps & { pot: number }) {
  const form = usePoolForm();
  const percents = usePoolValue('periodPercents');
  const total = sum(percents);
  const running = (
    <output className={clsx('text-sm font-bold', total === 100 ? 'text-green' : 'text-red')}>
      Total: {total}%{total !== 100 && ' (Must equal 100%)'}
    </output>
  );
  return (
    <Card title="Prize Distribution" aside={running}>
      {!frozen && (
        <div className="flex flex-wrap gap-1.5">
          {SPLITS.map((split) => (
            <PresetButton
              key={String(split)}
              chosen={sameValue(split, percents)}
              onClick={() => form.setValue('periodPercents', split, { shouldDirty: true })}
            >
              {split[3] === 100 ? 'Final Only' : split.join('/')}
            </PresetButton>
          ))}
        </div>
      )}
      <fieldset
        disabled={Boolean(frozen)}
        className="grid min-w-0 grid-cols-2 gap-3 sm:grid-cols-4"
      >
        {previewPrizes(pot, percents).map((sats, at) => (
          <NumberField
            key={PERIODS[at]?.id}
            label={`${PERIODS[at]?.name} (%)`}
            hint={formatSats(sats)}
            max={100}
            {...bind(form, `periodPercents.${at}`, asNumber())}
          />
        ))}
      </fieldset>
      <p className="text-sm text-muted">
        Total prize pool when full: <strong className="text-ink">{formatSats(pot)}</strong>.{' '}
        {frozen ?? 'With fewer squares sold, the prizes shrink in step.'}
      </p>
    </Card>
  );
}
