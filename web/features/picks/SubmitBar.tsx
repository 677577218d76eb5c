import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { countOf } from '#domain/text.ts';
import { listNames } from '#web/live/picks/sender.ts';
import { Button } from '#web/ui/Button.tsx';
import { LeaveGuard } from '#web/ui/LeaveGuard.tsx';
import { toast, toastFailure, toastUndecided } from '#web/ui/toast.ts';
import type { Saver } from './use-saver.ts';

interface SubmitBarProps {
  saver: Saver;
  /** The summary says what is saved, and is shown whenever nothing is being sent. */
  summary: ReactNode;
  label?: string;
  empty: boolean;
  success: [title: string, description: string];
  /** The picks are saved all the same, but the sheet leaves points on the table. */
  warning?: [title: string, description: string] | false;
  failureTitle?: string;
  failureAdvice?: string;
  /** A panel that suggests an answer uses this to choose that answer on submission. */
  onSubmit?: () => void;
  onBusy?: (busy: boolean) => void;
}

const FOOT = clsx(
  'bottom-(--bottom-bar) z-10 flex min-h-16 items-center justify-between gap-3 border-t bg-surface',
  '-mx-4 -mb-4 rounded-b-2xl px-4 py-3 sm:-mx-5 sm:-mb-5 sm:px-5',
);

export const STICKY_BAR = clsx('sticky', FOOT);

function unsavedInWords({ queue: { waiting, stalled }, unfinished }: Saver) {
  if (stalled) return `${countOf(waiting.length, 'pick')} not yet confirmed`;
  return unfinished.length > 0 ? `${countOf(unfinished.length, 'answer')} not saved` : undefined;
}

/**
 * Some browsers leave the focus in a field when a button is tapped, and its number unsent. Focusing
 * the button instead could scroll it from under the finger.
 */
function leaveField() {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

/** Every choice has been sent already. The button only waits for the server to confirm them. */
export function SubmitBar(props: SubmitBarProps) {
  const { saver, summary, label = 'Submit All Picks', empty, success, onBusy } = props;
  const { failureTitle = 'Error', failureAdvice = 'Failed to submit picks. Please try again.' } =
    props;
  const [busy, setBusy] = useState(false);
  const unsaved = unsavedInWords(saver);
  const saving = saver.queue.waiting.length > 0 && !saver.queue.stalled;

  async function submit() {
    props.onSubmit?.();
    setBusy(true);
    onBusy?.(true);
    const { waiting, lost } = await saver.submit();
    setBusy(false);
    onBusy?.(false);
    const refusal = lost.find((one) => one.refusal)?.refusal;
    if (waiting.length > 0)
      toastUndecided(
        'Not yet confirmed',
        'Keep the site open. It goes on trying until it is sure.',
      );
    else if (refusal) toastFailure(failureTitle, `${failureAdvice} ${refusal}.`);
    else if (lost.length > 0)
      toastFailure('Some picks were too late', `Locked: ${listNames(lost)}.`);
    else if (saver.unfinished.length > 0)
      toastFailure('Not finished', `Not saved: ${listNames(saver.unfinished)}.`);
    else if (props.warning) toastUndecided(...props.warning);
    else toast(...success);
  }

  const pinned = saver.touched || saving || unsaved;
  // The bar sticks only while picks are being made, or while the keyboard's focus is on it.
  return (
    <div className={pinned ? STICKY_BAR : clsx(FOOT, 'has-focus-visible:sticky')}>
      <output
        aria-busy={saving}
        className={clsx('min-w-0 text-sm font-semibold', unsaved ? 'text-yellow' : 'text-muted')}
      >
        {saver.entryName && <bdi className="block truncate text-ink">{saver.entryName}</bdi>}
        {unsaved ?? (saving ? 'Saving...' : summary)}
      </output>
      <Button
        variant={pinned ? 'primary' : 'secondary'}
        className="shrink-0"
        disabled={empty && !unsaved && !saving}
        busy={busy && 'Submitting...'}
        onPointerDown={leaveField}
        onClick={() => void submit()}
      >
        {label}
      </Button>
      <LeaveGuard when={saver.unfinished.length > 0} />
    </div>
  );
}
