import { Zap } from 'lucide-react';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { openCheckout } from '../payments/checkout.ts';

export function FundingCard({ pool }: { pool: PoolView }) {
  return (
    <Card title="Fund Pool">
      <p className="text-muted">Only you can see this pool until it is paid for.</p>
      <Button
        variant="primary"
        className="w-full"
        onClick={() => openCheckout({ type: 'pool_funding', pool })}
      >
        <Zap /> Fund Pool
      </Button>
    </Card>
  );
}
