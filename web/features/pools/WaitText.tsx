import type { WaitView } from '#domain/protocol/pool-views.ts';
import { formatTime } from '#domain/time/display.ts';
import { Countdown } from '#web/ui/Countdown.tsx';

/** The server words each wait, so that a first screen needs no pool type's rules. */
export function WaitText({ wait: { message, until, thereafter } }: { wait: WaitView }) {
  if (!until) return message;
  // The countdown is not live, or the whole notice would be read out again each second.
  return (
    <>
      {message} {thereafter} in{' '}
      <span aria-live="off">
        <Countdown to={until} />
      </span>{' '}
      ({formatTime(until)}).
    </>
  );
}
