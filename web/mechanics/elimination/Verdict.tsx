import type { PickView } from '#domain/protocol/sheets.ts';
import { Badge } from '#web/ui/Badge.tsx';

export function PickVerdict({ pick: { isCorrect } }: { pick: Pick<PickView, 'isCorrect'> }) {
  if (isCorrect === null) return <Badge>Pending</Badge>;
  return isCorrect ? <Badge tone="green">Safe</Badge> : <Badge tone="red">Eliminated</Badge>;
}
