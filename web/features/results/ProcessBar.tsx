import { clsx } from 'clsx';
import { countOf } from '#domain/text.ts';
import { Button } from '#web/ui/Button.tsx';
import { LeaveGuard } from '#web/ui/LeaveGuard.tsx';
import { toastFailure } from '#web/ui/toast.ts';
import { STICKY_BAR } from '../picks/SubmitBar.tsx';
import { Conflicts } from './Conflicts.tsx';
import type { Draft } from './use-result-draft.ts';

export interface ProcessBarProps {
  label: string;
  drafts: Draft[];
  unsent: number;
  /** A fault says why the results cannot be sent as they stand. */
  fault?: string | undefined;
}

/** This must come last in a results form. It stays in reach while there is something to send. */
export function ProcessBar({
  label,
  drafts,
  unsent,
  fault,
  summary = 'Nothing to process',
  busy,
  onProcess,
}: ProcessBarProps & { summary?: string; busy: boolean; onProcess: () => void }) {
  const conflicts = drafts.flatMap((draft) => draft.conflicts);
  const toSettle = conflicts.length > 0 && `${countOf(conflicts.length, 'conflict')} to settle`;
  const waiting = toSettle || (unsent > 0 && `${countOf(unsent, 'change')} not processed`);
  const blockedBecause = toSettle
    ? 'Other results were saved meanwhile. At the foot of the form, choose which to keep'
    : fault;
  return (
    <>
      <Conflicts conflicts={conflicts} />
      <div className={clsx(STICKY_BAR, 'flex-wrap gap-y-1.5!', !waiting && 'static!')}>
        <output className={clsx('text-sm font-semibold', waiting ? 'text-yellow' : 'text-muted')}>
          {waiting || summary}
        </output>
        <Button
          variant="primary"
          className="max-sm:w-full max-sm:text-sm"
          disabled={unsent === 0}
          busy={busy && 'Processing...'}
          onClick={() => (blockedBecause ? toastFailure('Error', blockedBecause) : onProcess())}
        >
          {label}
        </Button>
        <LeaveGuard when={unsent > 0} />
      </div>
    </>
  );
}
