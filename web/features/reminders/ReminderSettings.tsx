import { api } from '#web/live/api.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Card } from '#web/ui/Card.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { CalendarAddress } from './CalendarAddress.tsx';
import { heldSubscription } from './push.ts';
import { PushSwitch } from './PushSwitch.tsx';

async function readSettings() {
  const [settings, held] = await Promise.all([api('GET /api/reminders'), heldSubscription()]);
  // Either side can end a subscription without telling the other.
  return { ...settings, pushing: held?.endpoint === settings.pushEndpoint };
}

export function ReminderSettings() {
  const load = useLoad('reminders', null, readSettings);
  return (
    <Card id="reminders" title="Reminders">
      <p className="text-sm text-muted">
        If you have picks to make, the bell tells you a day and an hour before they lock.
      </p>
      {load.data ? (
        <>
          <PushSwitch pushKey={load.data.pushKey} initiallyOn={load.data.pushing} />
          <CalendarAddress initialUrl={load.data.calendarUrl} />
        </>
      ) : (
        <Awaiting load={load}>Loading reminders...</Awaiting>
      )}
    </Card>
  );
}
