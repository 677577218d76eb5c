import { mechanicOf } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { DISPUTE_MINUTES, formatMinutes, reviewMinutesOf } from '#domain/pools/review.ts';
import { useSite } from '#web/live/site.ts';
import type { SettingsProps } from '#web/mechanics/screens.ts';
import { Card } from '#web/ui/Card.tsx';
import { NumberField, SwitchField, TextField } from '#web/ui/fields.tsx';
import { asNumber, bind } from '#web/ui/forms.ts';
import { usePoolForm, usePoolValue, usePoolValues } from './values.ts';

function ReviewField({ frozen }: SettingsProps) {
  const form = usePoolForm();
  const site = useSite();
  const [creatorGrades, reviewMinutes, free] = usePoolValues([
    'creatorGrades',
    'reviewMinutes',
    'free',
  ]);
  const resultsBy = creatorGrades ? 'creator' : 'administrator';
  const minutes = site && reviewMinutesOf({ resultsBy, reviewMinutes, free }, site);
  const least = minutes !== reviewMinutes ? ', the least that this site allows' : '';
  const checked = creatorGrades ? 'disputed' : 'corrected';
  const effect = minutes
    ? `${free ? 'The standings' : 'Prizes'} wait  ${formatMinutes(minutes)} after the last result${least}. Until then it can be ${checked}.`
    : `${free ? 'The pool ends' : 'Prizes are paid'} with the last result, so it cannot be ${checked}.`;
  return (
    <NumberField
      label="Review Window (minutes)"
      hint={frozen ?? (site && effect)}
      disabled={Boolean(frozen)}
      {...bind(form, 'reviewMinutes', asNumber())}
    />
  );
}

export function RunningSection({ frozen }: SettingsProps) {
  const form = usePoolForm();
  const poolType = usePoolValue('poolType');
  const asksTiebreaker =
    mechanicOf({ poolType }).usesTiebreaker &&
    (typeOf({ poolType }).offersTiebreaker || form.formState.defaultValues?.tiebreakerQuestion);

  /** A review window that the creator typed is left as it is. */
  function suggestWindow() {
    const [from, to] = form.getValues('creatorGrades')
      ? [0, DISPUTE_MINUTES]
      : [DISPUTE_MINUTES, 0];
    if (form.getValues('reviewMinutes') === from) form.setValue('reviewMinutes', to);
  }

  return (
    <Card title="Running the Pool">
      {asksTiebreaker && (
        <TextField
          label="Tiebreaker Question (optional)"
          placeholder="Total points in the last game?"
          hint={frozen ?? 'It needs a number for an answer. The nearest guess wins a tie.'}
          disabled={Boolean(frozen)}
          {...bind(form, 'tiebreakerQuestion')}
        />
      )}
      <SwitchField
        label="Private Pool"
        hint="Only people with your invite link can see it or join."
        {...bind(form, 'isPrivate')}
      />
      <SwitchField
        label="I Will Enter Results"
        hint={frozen ?? 'Otherwise the site enters them. Players are told which before they pay.'}
        disabled={Boolean(frozen)}
        {...bind(form, 'creatorGrades', { onChange: suggestWindow })}
      />
      <ReviewField frozen={frozen} />
    </Card>
  );
}
