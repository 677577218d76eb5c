import { useWatch } from 'react-hook-form';
import { mechanicOf } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { formatMinutes, reviewMinutesOf } from '#domain/pools/review.ts';
import { useSite } from '#web/live/site.ts';
import type { SettingsProps } from '#web/mechanics/screens.ts';
import { Card } from '#web/ui/Card.tsx';
import { SwitchField, TextField } from '#web/ui/fields.tsx';
import { bind } from '#web/ui/forms.ts';
import { usePoolForm } from './values.ts';

export function RunningSection({ frozen }: SettingsProps) {
  const form = usePoolForm();
  const site = useSite();
  const poolType = useWatch({ control: form.control, name: 'poolType' });
  const asksTiebreaker =
    mechanicOf({ poolType }).usesTiebreaker &&
    (typeOf({ poolType }).offersTiebreaker || form.formState.defaultValues?.tiebreakerQuestion);
  const minutes = site && reviewMinutesOf({ resultsBy: 'creator' }, site);
  const wait = minutes
    ? ` With yours, prizes wait ${formatMinutes(minutes)}, in case of a dispute.`
    : '';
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
        hint={
          frozen ?? `Otherwise the site enters them. Players are told which before they pay.${wait}`
        }
        disabled={Boolean(frozen)}
        {...bind(form, 'creatorGrades')}
      />
    </Card>
  );
}
