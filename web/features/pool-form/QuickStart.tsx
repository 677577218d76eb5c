import { useLayoutEffect, useRef } from 'react';
import { PERIODS } from '#domain/mechanics/squares/periods.ts';
import { previewPrizes } from '#domain/money/prizes.ts';
import { formatSats } from '#domain/money/sats.ts';
import { weekPrizeSats } from '#domain/money/weekly-prizes.ts';
import { hasSquares } from '#domain/pool-types/registry.ts';
import { matchupName } from '#domain/pools/games.ts';
import { roundsInWords } from '#domain/pools/rounds.ts';
import { countOf, formatNumber, ordinal } from '#domain/text.ts';
import { formatTime } from '#domain/time/display.ts';
import { MechanicFields } from '#web/mechanics/FormFields.tsx';
import { Card } from '#web/ui/Card.tsx';
import { NumberField, TextField } from '#web/ui/fields.tsx';
import { asNumber, bind } from '#web/ui/forms.ts';
import { FollowedField } from './FollowField.tsx';
import { GamesSection } from './GamesSection.tsx';
import type { BegunOccasion } from './occasions.ts';
import { usePlan } from './use-plan.ts';
import { usePoolForm, usePoolValue, type PoolValues } from './values.ts';

const LIST = new Intl.ListFormat('en-US');

function prizesInWords(values: PoolValues, weeks: number) {
  const {
    entryFee,
    maxParticipants: seats,
    periodPercents,
    prizePlaces,
    weeklyPrizePercent,
  } = values;
  const pot = entryFee * seats + (values.sponsoredPool ? values.sponsoredPrizeAmount : 0);
  const weekly = weekPrizeSats(pot, weeklyPrizePercent, weeks);
  const bySquares = periodPercents.length > 0;
  const prizes = previewPrizes(
    pot - weekly * weeks,
    bySquares ? periodPercents : prizePlaces,
  ).flatMap((sats, at) =>
    sats > 0 ? `${formatSats(sats)} for ${bySquares ? PERIODS[at]?.name : ordinal(at + 1)}` : [],
  );
  const each = weekly > 0 ? [`${formatSats(weekly)} for each week`] : [];
  return `With all ${formatNumber(seats)} ${bySquares ? 'squares' : 'entries'} taken: ${LIST.format([...each, ...prizes])}.`;
}

/** Says what the occasion has chosen, so that nothing about the prizes is left unseen. */
function Summary() {
  const form = usePoolForm();
  const entryFee = usePoolValue('entryFee');
  const [values, { games, weeks }] = [form.getValues(), usePlan()];
  const [only] = games;

  const lines = [
    games.length === 1 &&
      only?.gameTime.toJSON() &&
      `${matchupName(only)}, ${formatTime(only.gameTime)}.`,
    games.length > 1 && `${countOf(games.length, 'game')}.`,

    values.rounds.length > 1 && roundsInWords(values),
    entryFee > 0 && prizesInWords(values, weeks.length),
    values.creatorGrades ? 'You enter the results.' : 'The site enters the results.',
    'Anyone can find it and join.',
  ];
  return (
    <ul aria-label="Summary" className="list-disc space-y-1 pl-5 text-sm">
      {lines.map((line) => line && <li key={line}>{line}</li>)}
    </ul>
  );
}

/** An occasion leaves only a name and a fee to give, and whatever games or teams it could not know. */
export function QuickStart({ occasion: { title, line, alsoAsks } }: { occasion: BegunOccasion }) {
  const form = usePoolForm();
  const poolType = usePoolValue('poolType');
  const fields = useRef<HTMLDivElement>(null);
  // A phone opens its keyboard only for a focus that comes straight from the tap.
  useLayoutEffect(() => fields.current?.querySelector('input')?.focus(), []);
  return (
    <>
      <Card title={title}>
        <p className="-mt-3 text-sm text-muted">{line}</p>
        <div ref={fields} className="grid gap-4 sm:grid-cols-2">
          <TextField
            label="Pool Name"
            placeholder="Sunday Sats"
            autoComplete="off"
            {...bind(form, 'name')}
          />
          <NumberField
            label={hasSquares({ poolType }) ? 'Price of a Square (sats)' : 'Entry Fee (sats)'}
            {...bind(form, 'entryFee', asNumber())}
          />
        </div>
        <Summary />
        <FollowedField />
      </Card>
      {alsoAsks === 'games' && <GamesSection />}
      {alsoAsks === 'setup' && <MechanicFields part="Setup" />}
    </>
  );
}
