import type { ReactNode } from 'react';
import { nameOfAddress } from '#domain/money/destinations.ts';
import { formatSats } from '#domain/money/sats.ts';
import type { WithdrawalView } from '#domain/protocol/withdrawals.ts';
import { formatTime } from '#domain/time/display.ts';
import { Badge } from '#web/ui/Badge.tsx';

const BADGES = {
  pending: ['Sending', 'yellow'],
  paid: ['Paid', 'green'],
  failed: ['Failed', 'red'],
} as const;

function outcome({ status, fee, feeCap, reason }: WithdrawalView) {
  if (status === 'paid') return `Routing fee: ${formatSats(fee)}.`;
  if (status === 'failed') return `${reason}. The sats were returned.`;
  return `Reserved, with up to ${formatSats(feeCap)} for routing, until the network answers.`;
}

export function WithdrawalRow({
  withdrawal,
  children,
}: {
  withdrawal: WithdrawalView;
  children?: ReactNode;
}) {
  const { amount, lightningAddress, paymentHash, status, createdAt } = withdrawal;
  const [label, tone] = BADGES[status];
  return (
    <li className="space-y-0.5 py-2.5 text-sm first:pt-0 last:pb-0">
      <div className="flex items-start justify-between gap-3">
        <p className="min-w-0">
          <strong>{formatSats(amount)}</strong> to{' '}
          {lightningAddress
            ? nameOfAddress(lightningAddress)
            : `invoice ${paymentHash.slice(0, 8)}`}
        </p>
        <Badge tone={tone}>{label}</Badge>
      </div>
      <p className="text-muted">{outcome(withdrawal)}</p>
      <p className="text-xs text-muted">{formatTime(createdAt)}</p>
      {children}
    </li>
  );
}
