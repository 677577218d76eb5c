import clsx from 'clsx';
import { Minus, Plus } from 'lucide-react';
import { sum } from '#domain/collections.ts';
import { mechanicOf } from '#domain/mechanics/registry.ts';
import {
  atLeastThree,
  MAX_PLACES,
  previewPrizes,
  usualSplits,
  withoutUnpaidTail,
} from '#domain/money/prizes.ts';
import { formatSats } from '#domain/money/sats.ts';
import { weekPrizeSats } from '#domain/money/weekly-prizes.ts';
import { hasOption } from '#domain/pools/term-faults.ts';
import { ordinal } from '#domain/text.ts';
import { Button, PresetButton } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { NumberField } from '#web/ui/fields.tsx';
import { asNumber, bind } from '#web/ui/forms.ts';
import { PeriodPrizeSection } from './PeriodPrizeSection.tsx';
import { WeeklyPrizeFields } from './WeeklyPrizeFields.tsx';
import { usePlan } from './use-plan.ts';
import { usePoolForm, usePoolValues } from './values.ts';

interface PrizeSectionProps {
  frozen?: string | undefined;
  /** Once someone has joined, the number of weeks with a prize no longer follows the games. */
  prizeWeeks?: number | undefined;
}

export function PrizeSection({ frozen, prizeWeeks }: PrizeSectionProps) {
  const form = usePoolForm();
  const [places, fee, seats, sponsored, prize, free, percent] = usePoolValues([
    'prizePlaces',
    'entryFee',
    'maxParticipants',
    'sponsoredPool',
    'sponsoredPrizeAmount',
    'free',
    'weeklyPrizePercent',
  ]);
  const plan = usePlan();
  if (free) return null;

  const pot = fee * seats + (sponsored ? prize : 0);
  if (mechanicOf(plan).periodPercents) return <PeriodPrizeSection pot={pot} frozen={frozen} />;
  const weeks = prizeWeeks ?? plan.weeks.length;
  const eachSats = weekPrizeSats(pot, Math.min(percent, 100), weeks);
  const prizes = previewPrizes(pot - eachSats * weeks, places);
  const total = sum(places);
  const running = (
    <output className={clsx('text-sm font-bold', total === 100 ? 'text-green' : 'text-red')}>
      Total: {total}%{total !== 100 && ' (Must equal 100%)'}
    </output>
  );
  const choose = (split: number[]) =>
    form.setValue('prizePlaces', atLeastThree(split), { shouldDirty: true });

  return (
    <Card title="Prize Distribution" aside={running}>
      {!frozen && (
        <div className="flex flex-wrap gap-1.5">
          {usualSplits(seats).map((split) => (
            <PresetButton
              key={split.name}
              chosen={String(split.places) === String(withoutUnpaidTail(places))}
              onClick={() => choose(split.places)}
            >
              {split.name}
            </PresetButton>
          ))}
        </div>
      )}
      <fieldset
        disabled={Boolean(frozen)}
        className="grid min-w-0 grid-cols-2 gap-3 sm:grid-cols-3"
      >
        {prizes.map((sats, place) => (
          <NumberField
            key={ordinal(place + 1)}
            label={`${ordinal(place + 1)} Place (%)`}
            hint={formatSats(sats)}
            className="max-sm:first:col-span-2"
            max={100}
            {...bind(form, `prizePlaces.${place}`, asNumber())}
          />
        ))}
      </fieldset>
      {!frozen && (
        <div className="flex gap-2">
          <Button
            variant="quiet"
            size="small"
            disabled={places.length >= MAX_PLACES}
            onClick={() => choose([...places, 0])}
          >
            <Plus /> Add Place
          </Button>
          {places.length > 3 && (
            <Button variant="quiet" size="small" onClick={() => choose(places.slice(0, -1))}>
              <Minus /> Remove Last
            </Button>
          )}
        </div>
      )}
      {total !== 100 && (
        <Notice tone="yellow">
          The percentages add up to {total}%. They must total exactly 100%.
        </Notice>
      )}
      {hasOption(plan, 'weeklyPrizePercent') && (
        <WeeklyPrizeFields disabled={Boolean(frozen)} weeks={weeks} eachSats={eachSats} />
      )}
      <p className="text-sm text-muted">
        Total prize pool when full: <strong className="text-ink">{formatSats(pot)}</strong>.{' '}
        {frozen ?? 'With fewer players, the prizes shrink in step.'}
      </p>
    </Card>
  );
}
