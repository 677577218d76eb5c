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

/** Stays under the thumb, along the foot of its card. */
export const STICKY_BAR = clsx(
  'sticky bottom-0 z-10 flex min-h-16 items-center justify-between gap-3 border-t bg-surface',
  '-mx-4 -mb-4 rounded-b-2xl px-4 py-3 sm:-mx-5 sm:-mb-5 sm:px-5',
);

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
  return (
    <div className={STICKY_BAR}>
      <output className={clsx('text-sm font-semibold', unsaved > 0 ? 'text-yellow' : 'text-muted')}>
        {unsaved > 0 ? `${countOf(unsaved, 'change')} not saved` : summary}
      </output>
      <Button
        variant="primary"
        className="shrink-0"
        disabled={unsaved === 0}
        busy={busy && 'Submitting...'}
        onClick={onSubmit}
      >
        {label}
      </Button>
      <LeaveGuard when={unsaved > 0} />
    </div>
  );
}
