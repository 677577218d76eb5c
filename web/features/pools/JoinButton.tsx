import { Zap } from 'lucide-react';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { Button } from '#web/ui/Button.tsx';
import { openCheckout } from '../payments/checkout.ts';
import { joinLabel } from './status.tsx';

export function JoinButton({ pool, className }: { pool: PoolView; className?: string }) {
  return (
    <Button
      variant={pool.joinable ? 'primary' : 'secondary'}
      className={className}
      disabled={!pool.joinable}
      onClick={() => openCheckout({ type: 'entry_fee', pool })}
    >
      {pool.joinable && <Zap />}
      {joinLabel(pool)}
    </Button>
  );
}
