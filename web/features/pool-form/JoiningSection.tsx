import { mechanicOf } from '#domain/mechanics/registry.ts';
import { hasSquares } from '#domain/pool-types/registry.ts';
import { Card } from '#web/ui/Card.tsx';
import { NumberField, SwitchField, TextField } from '#web/ui/fields.tsx';
import { asNumber, bind } from '#web/ui/forms.ts';
import { DEFAULT_ENTRY_FEE } from './defaults.ts';
import { usePoolForm, usePoolValue, usePoolValues } from './values.ts';

function FreeField() {
  const form = usePoolForm();

  function clearStakes() {
    form.setValue('entryFee', form.getValues('free') ? 0 : DEFAULT_ENTRY_FEE);
    form.setValue('sponsoredPool', false);
    form.setValue('weeklyPrizePercent', 0);
    form.setValue('prizePlaces', [100, 0, 0]);
  }

  return (
    <SwitchField
      label="Free Pool"
      hint="Just for fun: no fees and no prize."
      {...bind(form, 'free', { onChange: clearStakes })}
    />
  );
}

function SponsorFields() {
  const form = usePoolForm();
  const sponsored = usePoolValue('sponsoredPool');
  const resetFee = () =>
    form.setValue('entryFee', form.getValues('sponsoredPool') ? 0 : DEFAULT_ENTRY_FEE);
  return (
    <>
      <SwitchField
        label="Sponsored Pool"
        hint="You fund the prize, and entry can be free."
        {...bind(form, 'sponsoredPool', { onChange: resetFee })}
      />
      {sponsored && (
        <NumberField
          label="Sponsored Prize Amount (sats)"
          hint="You pay it now. It comes back if the pool is canceled."
          {...bind(form, 'sponsoredPrizeAmount', asNumber())}
        />
      )}
    </>
  );
}

interface JoiningSectionProps {
  sizes: string;
  offersSponsoring?: boolean;
  frozen?: string | undefined;
}

export function JoiningSection({ sizes, offersSponsoring, frozen }: JoiningSectionProps) {
  const form = usePoolForm();
  const [poolType, free] = usePoolValues(['poolType', 'free']);
  const firstLock = mechanicOf({ poolType }).usesGames
    ? 'the first game starts'
    : 'the first pick deadline';
  return (
    <Card title="Joining">
      {offersSponsoring && <FreeField />}
      {offersSponsoring && !free && <SponsorFields />}
      <div className="grid gap-4 sm:grid-cols-2">
        {!free && (
          <NumberField
            label="Entry Fee (sats)"
            hint={
              frozen ??
              (hasSquares({ poolType })
                ? 'The price of each square.'
                : 'Each player pays it into the prize pool.')
            }
            disabled={Boolean(frozen)}
            {...bind(form, 'entryFee', asNumber())}
          />
        )}
        {!mechanicOf({ poolType }).seats && (
          <NumberField
            label="Max Participants"
            hint={sizes}
            {...bind(form, 'maxParticipants', asNumber())}
          />
        )}
      </div>
      <TextField
        label="Entry Deadline (ET, optional)"
        type="datetime-local"
        hint={`Without one, players may join until ${firstLock}.`}
        {...bind(form, 'entryDeadline')}
      />
    </Card>
  );
}
