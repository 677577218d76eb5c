import { clsx } from 'clsx';
import { sum } from '#domain/collections.ts';
import { previewPrizes } from '#domain/money/prizes.ts';
import { formatSats } from '#domain/money/sats.ts';
import { ordinal } from '#domain/text.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { NumberField } from '#web/ui/fields.tsx';
import { asNumber, bind } from '#web/ui/forms.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { usePoolForm, usePoolValues } from './values.ts';

const PLACES = ['firstPlacePercent', 'secondPlacePercent', 'thirdPlacePercent'] as const;

const USUAL_SPLITS = {
  'Winner Takes All': [100, 0, 0],
  '70/30': [70, 30, 0],
  '50/30/20': [50, 30, 20],
};

export function PrizeSection({ frozen }: { frozen?: string | undefined }) {
  const form = usePoolForm();
  const [first, second, third] = usePoolValues(PLACES);
  const [fee, seats, sponsored, prize] = usePoolValues([
    'entryFee',
    'maxParticipants',
    'sponsoredPool',
    'sponsoredPrizeAmount',
  ]);
  const pot = fee * seats + (sponsored ? prize : 0);
  const prizes = previewPrizes(pot, { first, second, third });
  const total = sum([first, second, third]);
  const running = (
    <output className={clsx('text-sm font-bold', total === 100 ? 'text-green' : 'text-red')}>
      Total: {total}%{total !== 100 && ' (Must equal 100%)'}
    </output>
  );

  const choose = (split: number[]) =>
    PLACES.forEach((name, place) => form.setValue(name, split[place] ?? 0, { shouldDirty: true }));

  return (
    <Card title="Prize Distribution" aside={running}>
      {!frozen && (
        <div className="flex flex-wrap gap-1.5">
          {Object.entries(USUAL_SPLITS).map(([name, split]) => (
            <Button
              key={name}
              size="small"
              className="flex-auto px-2! aria-pressed:border-accent aria-pressed:bg-orange-wash aria-pressed:text-orange"
              aria-pressed={String(split) === String([first, second, third])}
              onClick={() => choose(split)}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
      <fieldset
        disabled={Boolean(frozen)}
        className="grid min-w-0 grid-cols-2 gap-3 sm:grid-cols-3"
      >
        {PLACES.map((name, place) => (
          <NumberField
            key={name}
            label={`${ordinal(place + 1)} Place (%)`}
            hint={formatSats(prizes[place] ?? 0)}
            className="max-sm:first:col-span-2"
            max={100}
            {...bind(form, name, asNumber())}
          />
        ))}
      </fieldset>
      {total !== 100 && (
        <Notice tone="yellow">
          The percentages add up to {total}%. They must total exactly 100%.
        </Notice>
      )}
      <p className="text-sm text-muted">
        Total prize pool when full: <strong className="text-ink">{formatSats(pot)}</strong>.{' '}
        {frozen ?? 'With fewer players, the prizes shrink in step.'}
      </p>
    </Card>
  );
}
