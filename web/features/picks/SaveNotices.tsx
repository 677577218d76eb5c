import { groupBy } from '#domain/collections.ts';
import { listNames } from '#web/live/picks/sender.ts';
import { Button } from '#web/ui/Button.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import type { Saver } from './use-saver.ts';

/** These are apart from the submit bar, because they must stay after the lock has removed it. */
export function SaveNotices({ saver: { queue, dismissLost } }: { saver: Saver }) {
  return (
    <>
      {queue.stalled && (
        <Notice tone="yellow" announce>
          Not yet confirmed: {listNames(queue.waiting)}. This device keeps trying for as long as the
          site is open. A pick counts only if it arrives before its lock.
        </Notice>
      )}
      {queue.lost.length > 0 && (
        <Notice tone="red">
          {[...groupBy(queue.lost, ({ refusal }) => refusal)].map(([refusal, lost]) => (
            <p key={refusal ?? ''}>
              {refusal
                ? `Not saved: ${listNames(lost)}. ${refusal}.`
                : `Too late, so not saved: ${listNames(lost)}.`}
            </p>
          ))}
          <Button size="small" className="mt-2 text-ink" onClick={dismissLost}>
            Dismiss
          </Button>
        </Notice>
      )}
    </>
  );
}
