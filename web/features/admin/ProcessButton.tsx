import { clsx } from 'clsx';
import { useState } from 'react';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { countOf } from '#domain/text.ts';
import { api } from '#web/live/api.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Button } from '#web/ui/Button.tsx';
import { Confirm } from '#web/ui/Dialog.tsx';
import { LeaveGuard } from '#web/ui/LeaveGuard.tsx';
import { toast, toastFailure, useAction } from '#web/ui/toast.ts';
import { STICKY_BAR } from '../picks/SubmitBar.tsx';

interface ProcessButtonProps {
  pool: PoolView;
  label: string;
  failure: string;
  body: Record<string, unknown>;
  /** How many changes the body holds. */
  unsent: number;
  /** Why the results cannot be sent as they stand. */
  fault?: string | undefined;
  /** The names of what is still open for picks, and would be locked by these results. */
  stillOpen: string[];
  onDone: () => void;
}

/** The last thing in a results form. It stays in reach while there is something to send. */
export function ProcessButton({
  pool,
  label,
  failure,
  body,
  unsent,
  fault,
  stillOpen,
  onDone,
}: ProcessButtonProps) {
  const [asking, setAsking] = useState(false);
  const isAdmin = useCurrentUser()?.isAdmin;
  const { busy, run } = useAction('Error', failure);

  const send = () =>
    run(async () => {
      const answer = await api('POST /api/pools/:id/results', {
        params: { id: pool.id },
        body,
      });
      const paid = answer.pool.status === 'completed';
      toast(
        'Weekly results processed successfully!',
        paid ? 'Play is over, and the prizes are paid.' : undefined,
      );
      onDone();
    });

  function start() {
    if (fault) toastFailure('Error', fault);
    else if (stillOpen.length > 0 && isAdmin) setAsking(true);
    else send();
  }

  return (
    <div className={clsx(STICKY_BAR, 'flex-wrap gap-y-1.5!', unsent === 0 && 'static!')}>
      <output className={clsx('text-sm font-semibold', unsent > 0 ? 'text-yellow' : 'text-muted')}>
        {unsent > 0 ? `${countOf(unsent, 'change')} not processed` : 'Nothing to process'}
      </output>
      <Button
        variant="primary"
        className="max-sm:w-full max-sm:text-sm"
        disabled={unsent === 0}
        busy={busy && 'Processing...'}
        onClick={start}
      >
        {label}
      </Button>
      {asking && (
        <Confirm
          title="Picks are still open"
          description={`A result locks picks at once, and nothing reopens them. Still open: ${stillOpen.join(', ')}.`}
          action="Lock and Process"
          onConfirm={send}
          onClose={() => setAsking(false)}
        />
      )}
      <LeaveGuard when={unsent > 0} />
    </div>
  );
}
