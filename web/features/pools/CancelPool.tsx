import { Ban } from 'lucide-react';
import { formatSats } from '#domain/money/sats.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

export function CancelPool({ pool }: { pool: PoolView }) {
  const { busy, run } = useAction('Cancel Failed', 'Unable to cancel pool. Please try again.');
  async function cancel() {
    await api('POST /api/pools/:id/cancel', { params: { id: pool.id }, body: {} });
    toast('Pool Cancelled', 'Everyone has been refunded.');
  }
  return (
    <ConfirmButton
      size="small"
      busy={busy && 'Cancelling...'}
      question={{
        title: 'Cancel this pool?',
        description: `The pot of ${formatSats(pool.prizePool)} goes back to those who paid it.${pool.creationFee > 0 ? ' The creation fee does not.' : ''} This cannot be undone.`,
        action: 'Cancel and Refund',
        dismiss: 'Keep Pool',
      }}
      onConfirm={() => run(cancel)}
    >
      <Ban /> Cancel Pool
    </ConfirmButton>
  );
}
