import { useBlocker } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { countOf } from '#domain/text.ts';
import { Button } from '#web/ui/Button.tsx';
import { Confirm } from '#web/ui/Dialog.tsx';

interface SubmitBarProps {
  /** How many changes would be lost by leaving. */
  unsaved: number;
  /** What to say when there are none. */
  summary: string;
  label?: string;
  busy: boolean;
  onSubmit: () => void;
}

const FOOT = clsx(
  'bottom-0 z-10 flex min-h-16 items-center justify-between gap-3 border-t bg-surface',
  '-mx-4 -mb-4 rounded-b-2xl px-4 py-3 sm:-mx-5 sm:-mb-5 sm:px-5',
);

/** Stays under the thumb, along the foot of its card. */
export const STICKY_BAR = clsx('sticky', FOOT);

/** Stops anyone from leaving picks unsaved by accident. */
export function LeaveGuard({ when }: { when: boolean }) {
  const leaving = useBlocker({
    shouldBlockFn: ({ current, next }) => current.pathname !== next.pathname,
    disabled: !when,
    withResolver: true,
  });
  return (
    leaving.status === 'blocked' && (
      <Confirm
        danger
        title="Leave without saving?"
        description="Changes count only once they are submitted."
        action="Leave"
        dismiss="Stay"
        onConfirm={leaving.proceed}
        onClose={leaving.reset}
      />
    )
  );
}

export function SubmitBar({
  unsaved,
  summary,
  label = 'Submit All Picks',
  busy,
  onSubmit,
}: SubmitBarProps) {
  const idle = unsaved === 0;
  // With nothing to submit it gives its room back, unless the keyboard is on it.
  return (
    <div className={idle ? clsx(FOOT, 'has-focus-visible:sticky') : STICKY_BAR}>
      <output className={clsx('text-sm font-semibold', idle ? 'text-muted' : 'text-yellow')}>
        {idle ? summary : `${countOf(unsaved, 'change')} not saved`}
      </output>
      <Button
        variant={idle ? 'secondary' : 'primary'}
        className="shrink-0"
        // Not `disabled`, which would drop the keyboard's focus after each save.
        aria-disabled={idle || busy}
        busy={busy && 'Submitting...'}
        onClick={idle ? undefined : onSubmit}
      >
        {label}
      </Button>
      <LeaveGuard when={!idle} />
    </div>
  );
}
