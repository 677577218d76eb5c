import { CircleCheck } from 'lucide-react';
import { api } from '#web/live/api.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Pager, usePagedLoad } from '#web/ui/Pager.tsx';
import { Awaiting, Empty } from '#web/ui/states.tsx';
import { toast, toastUndecided, useAction } from '#web/ui/toast.ts';
import { WithdrawalRow } from '../wallet/WithdrawalRow.tsx';

/** There is no refund button: a payment that the node has not given up on may still arrive. */
export function PendingWithdrawals({
  version,
  onChecked,
}: {
  version: unknown;
  onChecked: () => void;
}) {
  const load = usePagedLoad('pending', version, (cursor) =>
    api('GET /api/admin/withdrawals', { query: { cursor, limit: 20 } }),
  );
  const { busy, run } = useAction('Error', 'Could not ask the node.');

  async function check(id: string) {
    const { withdrawal } = await api('POST /api/admin/withdrawals/:id/check', { params: { id } });
    if (withdrawal.status === 'pending') toastUndecided('Still pending');
    else toast(`The withdrawal ${withdrawal.status === 'paid' ? 'was paid' : 'failed'}`);
    onChecked();
  }

  return (
    <Card title="Pending Withdrawals">
      {!load.data && <Awaiting load={load}>Loading withdrawals...</Awaiting>}
      {load.data?.withdrawals.length === 0 && <Empty icon={CircleCheck} title="Nothing is stuck" />}
      <ul className="divide-y">
        {load.data?.withdrawals.map((withdrawal) => (
          <WithdrawalRow key={withdrawal.id} withdrawal={withdrawal}>
            <p className="font-mono text-xs text-muted">{withdrawal.paymentHash}</p>
            {withdrawal.note && <p className="text-red">{withdrawal.note}</p>}
            <div className="flex items-center gap-2 pt-1">
              <bdi className="min-w-0 font-semibold">{withdrawal.username}</bdi>
              {withdrawal.stuck && <Badge tone="red">Stuck</Badge>}
              <Button
                size="small"
                className="ml-auto shrink-0"
                disabled={busy}
                onClick={() => run(() => check(withdrawal.id))}
              >
                Check Again
              </Button>
            </div>
          </WithdrawalRow>
        ))}
      </ul>
      <Pager pages={load.pages} nextCursor={load.data?.nextCursor} />
    </Card>
  );
}
