import { formatCountdown, formatTime } from '#domain/time/display.ts';
import { useClock } from '#web/live/clock.ts';

export function Countdown({ to }: { to: string }) {
  const left = useClock((now) => formatCountdown(Date.parse(to) - now));
  return (
    <time dateTime={to} title={formatTime(to)} className="whitespace-nowrap">
      {left}
    </time>
  );
}
