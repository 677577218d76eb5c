import { Zap } from 'lucide-react';
import { hasSquares } from '#domain/pool-types/registry.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { Button, ButtonLink } from '#web/ui/Button.tsx';
import { openCheckout } from '../payments/checkout.ts';
import { joinLabel } from './status.tsx';

export function JoinButton({ pool, className }: { pool: PoolView; className?: string }) {
  if (hasSquares(pool) && pool.joinable)
    return (
      <ButtonLink to="/pools/$id" params={{ id: pool.id }} variant="primary" className={className}>
        <Zap /> Choose Squares
      </ButtonLink>
    );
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
