import type { PoolView } from '#domain/protocol/pool-views.ts';
import type { PickView } from '#domain/protocol/sheets.ts';
import { Badge } from '#web/ui/Badge.tsx';

interface VerdictProps {
  pick: Pick<PickView, 'isCorrect'>;
  pool: PoolView;
}

export function PickVerdict({ pick: { isCorrect }, pool }: VerdictProps) {
  if (isCorrect === null) return <Badge>Pending</Badge>;
  return isCorrect ? (
    <Badge tone="green">Safe</Badge>
  ) : (
    <Badge tone="red">{pool.lives > 1 ? 'Life lost' : 'Eliminated'}</Badge>
  );
}
