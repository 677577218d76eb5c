import { useState } from 'react';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Button } from '#web/ui/Button.tsx';
import { Confirm } from '#web/ui/Dialog.tsx';
import { toast, toastFailure, useAction } from '#web/ui/toast.ts';

interface ProcessButtonProps {
  pool: PoolView;
  label: string;
  failure: string;
  /** Undefined while nothing is set. */
  body: Record<string, unknown> | undefined;
  /** Why the results cannot be sent as they stand. */
  fault?: string | undefined;
  /** The names of what is still open for picks, and would be locked by these results. */
  stillOpen: string[];
  onDone: () => void;
}

export function ProcessButton({
  pool,
  label,
  failure,
  body,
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
        body: body ?? {},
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
    <>
      <Button
        variant="primary"
        className="w-full"
        disabled={!body}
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
    </>
  );
}
