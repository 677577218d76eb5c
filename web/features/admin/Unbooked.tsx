import type { UnbookedView } from '#domain/protocol/unbooked.ts';
import { Button } from '#web/ui/Button.tsx';
import { Badge } from '#web/ui/Badge.tsx';
import { AssignDialog } from './AssignDialog.tsx';
import { formatNumber } from '#domain/text.ts';
import { formatSats } from '#domain/money/sats.ts';
import { Awaiting } from '#web/ui/states.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { formatTime } from '#domain/time/display.ts';
import { Pager, usePagedLoad } from '#web/ui/Pager.tsx';
import { Card } from '#web/ui/Card.tsx';
import { api } from '#web/live/api.ts';
import { useState } from 'react';

const COMPARISON = {
  forbidden:
    'The node does not let the site list its payments. Bake a new macaroon, or allow list_transactions for the connection, and restart the server.',
  unreachable: 'The node cannot be asked just now, so this list may be incomplete.',
};

/** It shows only after a restore, or while some payment waits to be assigned. */
export function Unbooked({ version, onAssigned }: { version: unknown; onAssigned: () => void }) {
  const load = usePagedLoad('unbooked', version, (cursor) =>
    api('GET /api/admin/unbooked', { query: { cursor, limit: 50 } }),
  );
  const [assigning, setAssigning] = useState<UnbookedView>();
  if (!load.data) return load.error ? <Awaiting load={load}>Asking the node...</Awaiting> : null;
  const { restoredFrom, comparison, payments, total, nextCursor } = load.data;
  if (!restoredFrom && total === 0) return null;
  const close = () => {
    setAssigning(undefined);
    onAssigned();
  };
  return (
    <Card
      title="Payments the Books Lack"
      aside={total > 0 && <Badge tone="red">{formatNumber(total)} to assign</Badge>}
    >
      {restoredFrom && (
        <p className="text-sm text-muted">
          The site was restored to {formatTime(restoredFrom)}. Assign what came in first, then enter
          any lost results, and then assign what went out. The server's log names the sender of each
          withdrawal beside its hash. Everyone was logged out, and old passwords and spent recovery
          codes work again.
        </p>
      )}
      {comparison !== 'compared' && <Notice tone="red">{COMPARISON[comparison]}</Notice>}
      {comparison === 'compared' && total === 0 && (
        <Notice tone="green">
          The node has nothing that the books lack. You can resume withdrawals.
        </Notice>
      )}
      <ul className="divide-y">
        {payments.map((payment) => (
          <li key={payment.id} className="flex items-center gap-3 py-2.5 text-sm">
            <div className="grid min-w-0 flex-1">
              <p className="font-semibold">
                {formatSats(payment.sats)} {payment.incoming ? 'in' : 'out'}{' '}
                {payment.inFlight && <Badge tone="yellow">May be in flight</Badge>}
              </p>
              <bdi>{payment.description}</bdi>
              {!payment.incoming && payment.likelyOwner && (
                <p>
                  Asked for by <bdi>{payment.likelyOwner.username}</bdi>
                </p>
              )}
              <p className="text-xs text-muted">{formatTime(payment.createdAt)}</p>
              <p className="font-mono text-xs text-muted">{payment.paymentHash}</p>
            </div>
            <Button size="small" className="shrink-0" onClick={() => setAssigning(payment)}>
              Assign
            </Button>
          </li>
        ))}
      </ul>
      <Pager pages={load.pages} nextCursor={nextCursor} />
      {assigning && <AssignDialog payment={assigning} onDone={close} onClose={close} />}
    </Card>
  );
}
