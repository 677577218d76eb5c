import { useState } from 'react';
import { formatSats } from '#domain/money/sats.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { Confirm } from '#web/ui/Dialog.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

export function SettleNow({ pool }: { pool: PoolView }) {
  const [asking, setAsking] = useState(false);
  const { busy, run } = useAction('Error', 'Failed to pay the prizes');
  const over = pool.status === 'settling';
  const label = over ? 'Pay Prizes Now' : 'Finish Pool Early';

  async function settle() {
    await api('POST /api/admin/pools/:id/settle', { params: { id: pool.id } });
    toast('Prizes paid', `${formatSats(pool.prizePool)} left the pot.`);
  }

  return (
    <>
      <Button size="small" busy={busy && 'Processing...'} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Confirm
          danger={!over}
          title={`${label}?`}
          description={`${formatSats(pool.prizePool)} will be paid on the standings as they are now. This cannot be undone.`}
          action="Pay Prizes"
          onConfirm={() => run(settle)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
