import { formatSats } from '#domain/money/sats.ts';
import { formatNumber } from '#domain/text.ts';
import { Card } from '#web/ui/Card.tsx';
import { Fact, Stat } from '#web/ui/figures.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import type { Audit } from './Books.tsx';

/** The practice node has no channels, so with practice sats there is nothing to show. */
export function NodeStatus({ audit: { liquidity, warnings } }: { audit: Audit }) {
  if (!liquidity && warnings.length === 0) return null;
  return (
    <Card title="The Node">
      {liquidity && (
        <dl className="flex flex-wrap gap-x-10 gap-y-2 rounded-xl bg-raised px-3.5 py-2.5">
          <Stat label="Spendable">{formatSats(liquidity.spendable)}</Stat>
          <Stat label="Room to receive">{formatSats(liquidity.receivable)}</Stat>
        </dl>
      )}
      {warnings.map(({ code, urgent, message }) => (
        <Notice key={code} tone={urgent ? 'red' : 'yellow'}>
          {message}
        </Notice>
      ))}
      {liquidity && (
        <dl>
          <Fact label="Active channels">{formatNumber(liquidity.activeChannels)}</Fact>
          <Fact label="Offline channels">{formatNumber(liquidity.offlineChannels)}</Fact>
        </dl>
      )}
    </Card>
  );
}
