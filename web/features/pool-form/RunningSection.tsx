import { formatMinutes, reviewMinutesOf } from '#domain/pools/review.ts';
import { useSite } from '#web/live/site.ts';
import type { SettingsProps } from '#web/mechanics/screens.ts';
import { Card } from '#web/ui/Card.tsx';
import { SwitchField } from '#web/ui/fields.tsx';
import { bind } from '#web/ui/forms.ts';
import { usePoolForm } from './values.ts';

export function RunningSection({ frozen }: SettingsProps) {
  const form = usePoolForm();
  const site = useSite();
  const minutes = site && reviewMinutesOf({ resultsBy: 'creator' }, site);
  const wait = minutes ? ` Prizes then wait ${formatMinutes(minutes)}, in case of a dispute.` : '';
  return (
    <Card title="Running the Pool">
      <SwitchField
        label="Private Pool"
        hint="Only people with your invite link can see it or join."
        {...bind(form, 'isPrivate')}
      />
      <SwitchField
        label="I Will Enter Results"
        hint={
          frozen ??
          `You need not wait for the site's administrator. Players are told before they pay.${wait}`
        }
        disabled={Boolean(frozen)}
        {...bind(form, 'creatorGrades')}
      />
    </Card>
  );
}
