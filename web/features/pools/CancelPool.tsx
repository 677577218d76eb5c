import { Ban } from 'lucide-react';
import { useState } from 'react';
import { formatSats } from '#domain/money/sats.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { Confirm } from '#web/ui/Dialog.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

export function CancelPool({ pool }: { pool: PoolView }) {
  const [asking, setAsking] = useState(false);
  const { busy, run } = useAction('Cancel Failed', 'Unable to cancel pool. Please try again.');
  async function cancel() {
    await api('POST /api/pools/:id/cancel', { params: { id: pool.id }, body: {} });
    toast('Pool Cancelled', 'Everyone has been refunded.');
  }
  return (
    <>
      <Button size="small" busy={busy && 'Cancelling...'} onClick={() => setAsking(true)}>
        <Ban /> Cancel Pool
      </Button>
      {asking && (
        <Confirm
          danger
          title="Cancel this pool?"
          description={`The pot of ${formatSats(pool.prizePool)} goes back to those who paid it.${pool.creationFee > 0 ? ' The creation fee does not.' : ''} This cannot be undone.`}
          action="Cancel and Refund"
          dismiss="Keep Pool"
          onConfirm={() => run(cancel)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
