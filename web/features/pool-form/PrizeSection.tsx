import { clsx } from 'clsx';
import { useWatch } from 'react-hook-form';
import { sum } from '#domain/collections.ts';
import { previewPrizes } from '#domain/money/prizes.ts';
import { formatSats } from '#domain/money/sats.ts';
import { ordinal } from '#domain/text.ts';
import { Card } from '#web/ui/Card.tsx';
import { NumberField } from '#web/ui/fields.tsx';
import { asNumber, bind } from '#web/ui/forms.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { usePoolForm } from './values.ts';

const PLACES = ['firstPlacePercent', 'secondPlacePercent', 'thirdPlacePercent'] as const;

export function PrizeSection({ frozen }: { frozen?: string | undefined }) {
  const form = usePoolForm();
  const { control } = form;
  const [first, second, third] = useWatch({ control, name: PLACES });
  const [fee, seats, sponsored, prize] = useWatch({
    control,
    name: ['entryFee', 'maxParticipants', 'sponsoredPool', 'sponsoredPrizeAmount'],
  });
  const pot = fee * seats + (sponsored ? prize : 0);
  const prizes = previewPrizes(pot, { first, second, third });
  const total = sum([first, second, third]);
  const running = (
    <output className={clsx('text-sm font-bold', total === 100 ? 'text-green' : 'text-red')}>
      Total: {total}%{total !== 100 && ' (Must equal 100%)'}
    </output>
  );

  return (
    <Card title="Prize Distribution" aside={running}>
      <fieldset disabled={Boolean(frozen)} className="grid min-w-0 gap-3 sm:grid-cols-3">
        {PLACES.map((name, place) => (
          <NumberField
            key={name}
            label={`${ordinal(place + 1)} Place (%)`}
            hint={formatSats(prizes[place] ?? 0)}
            max={100}
            {...bind(form, name, { ...asNumber(), deps: [...PLACES] })}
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
        {frozen ?? 'Second and third: Can be 0 for winner-take-all.'}
      </p>
    </Card>
  );
}
