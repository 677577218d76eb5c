import { formatSats } from '#domain/money/sats.ts';
import type { Reply } from '#web/live/api.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Fact, Stat } from '#web/ui/figures.tsx';
import { Notice } from '#web/ui/Notice.tsx';

export type Audit = Reply<'GET /api/admin/ledger'>;

export function Books({ audit }: { audit: Audit }) {
  const { balanced, faults, owed, nodeBalance } = audit;
  const verdict = (
    <Badge tone={balanced ? 'green' : 'red'}>{balanced ? 'Balanced' : 'Audit failed'}</Badge>
  );
  return (
    <Card title="The Books" aside={verdict}>
      <dl className="flex flex-wrap gap-x-10 gap-y-2 rounded-xl bg-raised px-3.5 py-2.5">
        <Stat label="Owed">{formatSats(owed)}</Stat>
        <Stat label="The node holds">
          {nodeBalance === null ? 'Unreachable' : formatSats(nodeBalance)}
        </Stat>
      </dl>
      {faults.map((fault) => (
        <Notice key={fault} tone="red">
          {fault}
        </Notice>
      ))}
      <dl>
        <Fact label="Players' balances">{formatSats(audit.userBalances)}</Fact>
        <Fact label="Open prize pools">{formatSats(audit.pots)}</Fact>
        <Fact label="Withdrawals under way">{formatSats(audit.pendingWithdrawals)}</Fact>
        <Fact label={audit.fees < 0 ? 'Collected fees, less losses' : 'Collected fees'}>
          {formatSats(audit.fees)}
        </Fact>
      </dl>
    </Card>
  );
}
