import { Ban } from 'lucide-react';
import { sum } from '#domain/collections.ts';
import { formatSats } from '#domain/money/sats.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

function whatHappens({ free, prizePool, weeklyPrizes, creationFee }: PoolView) {
  if (free) return 'It ends with no winner.';
  const won = sum(weeklyPrizes.map(({ status, sats }) => (status === 'paid' ? sats : 0)));
  const pot =
    won > 0
      ? `The ${formatSats(prizePool - won)} that the weekly prizes have left goes back, in proportion to what each paid.`
      : `The prize pool of ${formatSats(prizePool)} goes back to those who paid it.`;
  return `${pot}${creationFee > 0 ? ' The creation fee does not.' : ''}`;
}

export function CancelPool({ pool }: { pool: PoolView }) {
  const { busy, run } = useAction('Cancel Failed', 'Unable to cancel pool. Please try again.');
  async function cancel() {
    await api('POST /api/pools/:id/cancel', { params: { id: pool.id }, body: {} });
    toast('Pool Canceled', pool.free ? undefined : 'Everyone has been refunded.');
  }
  return (
    <ConfirmButton
      size="small"
      busy={busy && 'Canceling...'}
      question={{
        title: 'Cancel this pool?',
        description: `${whatHappens(pool)} This cannot be undone.`,
        action: pool.free ? 'Cancel Pool' : 'Cancel and Refund',
        dismiss: 'Keep Pool',
      }}
      onConfirm={() => run(cancel)}
    >
      <Ban /> Cancel Pool
    </ConfirmButton>
  );
}
