import type { PoolView, StandingView } from '#domain/protocol/pool-views.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { useRebuyStatus } from './use-rebuy-status.ts';

export default function WhenOut({ pool, row }: { pool: PoolView; row: StandingView }) {
  const { data } = useRebuyStatus(pool, row);
  return data?.canRebuy ? (
    <Badge tone="orange">Out, but you can rebuy</Badge>
  ) : (
    <Badge tone="red">Eliminated</Badge>
  );
}
