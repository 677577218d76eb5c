import { useAccount } from '#web/live/hooks.ts';
import { Card } from '#web/ui/Card.tsx';
import { WithdrawalRow } from './WithdrawalRow.tsx';

export function RecentWithdrawals({ ofFees }: { ofFees: boolean }) {
  const shown = (useAccount().state?.withdrawals ?? [])
    .filter((withdrawal) => withdrawal.ofFees === ofFees)
    .filter(({ status }, index) => index < 5 || status === 'pending');
  if (shown.length === 0) return null;
  return (
    <Card title="Recent Withdrawals">
      <ul aria-live="polite" className="divide-y">
        {shown.map((withdrawal) => (
          <WithdrawalRow key={withdrawal.id} withdrawal={withdrawal} />
        ))}
      </ul>
    </Card>
  );
}
