import { isTimeZone, POOL_TIME_ZONE } from '#domain/time/display.ts';
import { Nudge } from '#web/features/shell/Nudge.tsx';
import { serverNow } from '#web/live/clock.ts';
import { chooseZone, cityOf, deviceZone, useChosenZone } from '#web/live/reader-zone.ts';
import { Button } from '#web/ui/Button.tsx';
import { Options, SelectField } from '#web/ui/fields.tsx';
import { useAction } from '#web/ui/toast.ts';

const useZoneAction = () => useAction('Error', 'Could not save your time zone.');

function agreesWithNewYork(zone: string) {
  const now = new Date(serverNow());
  const clockIn = (timeZone: string) => now.toLocaleString('en-US', { timeZone });
  return clockIn(zone) === clockIn(POOL_TIME_ZONE);
}

/** Either answer is a choice, so the offer is made only once. */
export function TimeZoneNudge() {
  const { busy, run } = useZoneAction();
  const own = deviceZone();
  if (useChosenZone() !== null || !isTimeZone(own) || agreesWithNewYork(own)) return null;
  return (
    <Nudge
      label="Time zone"
      text="Times are New York's."
      onDismiss={() => run(() => chooseZone(POOL_TIME_ZONE))}
    >
      <Button
        size="small"
        className="shrink-0"
        busy={busy && 'Saving...'}
        onClick={() => run(() => chooseZone(own))}
      >
        Use {cityOf(own)} Time
      </Button>
    </Nudge>
  );
}

export function TimeZoneField() {
  const { run } = useZoneAction();
  const zone = useChosenZone() ?? POOL_TIME_ZONE;
  const zones = new Set([
    POOL_TIME_ZONE,
    zone,
    deviceZone(),
    ...Intl.supportedValuesOf('timeZone'),
  ]);
  return (
    <SelectField
      label="Time zone"
      hint="For every screen and reminder. Forms are filled in New York time, and say so."
      value={zone}
      onChange={({ target }) => run(() => chooseZone(target.value))}
    >
      <Options of={[...zones].map((one) => [one, one.replaceAll('_', ' ')])} />
    </SelectField>
  );
}
