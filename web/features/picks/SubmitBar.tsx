import { clsx } from 'clsx';
import { countOf } from '#domain/text.ts';
import { Button } from '#web/ui/Button.tsx';
import { LeaveGuard } from '#web/ui/LeaveGuard.tsx';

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
        disabled={idle}
        busy={busy && 'Submitting...'}
        onClick={onSubmit}
      >
        {label}
      </Button>
      <LeaveGuard when={!idle} />
    </div>
  );
}
