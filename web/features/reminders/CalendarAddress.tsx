import { CalendarPlus } from 'lucide-react';
import { useState } from 'react';
import { api } from '#web/live/api.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Confirm } from '#web/ui/Dialog.tsx';
import { useAction } from '#web/ui/toast.ts';

export function CalendarAddress({ initialUrl }: { initialUrl: string | null }) {
  const [url, setUrl] = useState(initialUrl);
  const [asking, setAsking] = useState<'Replace' | 'Remove'>();
  const { busy, run } = useAction('Error', 'Could not change your calendar address.');

  const renew = async () => setUrl((await api('POST /api/reminders/calendar')).calendarUrl);
  const remove = () => api('DELETE /api/reminders/calendar').then(() => setUrl(null));

  return (
    <div className="space-y-3 border-t pt-4">
      <div className="text-sm">
        <h3 className="font-semibold">Deadlines in your calendar</h3>
        <p className="text-muted">
          Subscribe in any calendar app. Anyone who has the address can see your pools' names and
          deadlines.
        </p>
      </div>
      {url ? (
        <>
          <CopyField label="Calendar address" text={url} />
          <div className="flex flex-wrap gap-2">
            <a href={url.replace(/^https?/, 'webcal')} className={buttonClass({ size: 'small' })}>
              <CalendarPlus /> Subscribe
            </a>
            <Button size="small" variant="quiet" onClick={() => setAsking('Replace')}>
              Replace
            </Button>
            <Button size="small" variant="quiet" onClick={() => setAsking('Remove')}>
              Remove
            </Button>
          </div>
        </>
      ) : (
        <Button busy={busy && 'Making an address...'} onClick={() => run(renew)}>
          <CalendarPlus /> Get Calendar Address
        </Button>
      )}
      {asking && (
        <Confirm
          title={`${asking} your calendar address?`}
          description="Calendars that use the present address will stop updating."
          action={`${asking} Address`}
          onConfirm={() => run(asking === 'Replace' ? renew : remove)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </div>
  );
}
