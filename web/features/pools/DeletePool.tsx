import { useNavigate } from '@tanstack/react-router';
import { Trash2 } from 'lucide-react';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

export function DeletePool({ pool }: { pool: PoolView }) {
  const navigate = useNavigate();
  const { busy, run } = useAction('Delete Failed', 'Unable to delete pool. Please try again.');
  const refund = [
    pool.sponsoredPool && 'Your sponsored prize is returned.',
    pool.creationFee > 0 && 'The creation fee is not returned.',
  ]
    .filter(Boolean)
    .join(' ');

  async function remove() {
    await api('DELETE /api/pools/:id', { params: { id: pool.id }, body: {} });
    toast('Pool Deleted', 'Your pool has been permanently deleted.');
    await navigate({ to: '/' });
  }

  return (
    <ConfirmButton
      size="small"
      disabled={pool.currentParticipants > 0}
      busy={busy && 'Deleting...'}
      question={{
        title: 'Delete this pool?',
        description: `${refund} This cannot be undone.`,
        action: 'Delete',
      }}
      onConfirm={() => run(remove)}
    >
      <Trash2 /> Delete Pool
    </ConfirmButton>
  );
}
