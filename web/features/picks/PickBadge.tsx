import { formatPoints } from '#domain/text.ts';
import { Check, X } from 'lucide-react';
import type { LiveVerdict } from '#web/mechanics/screens.ts';
import { Badge } from '#web/ui/Badge.tsx';

interface PickBadgeProps {
  saved: boolean;
  unsaved: boolean;
  open: boolean;
  /** Undefined until the pick has been graded. */
  points?: number | undefined;
  /** While its game is in progress. */
  verdict?: LiveVerdict | undefined;
}

/** Says plainly whether a pick is saved, and later what it earned. */
export function PickBadge({ saved, unsaved, open, points, verdict }: PickBadgeProps) {
  if (unsaved) return <Badge tone="yellow">Not saved</Badge>;
  if (!saved) return <Badge>{open ? 'To pick' : 'No pick'}</Badge>;
  if (verdict) return <Badge tone={verdict[1]}>{verdict[0]}</Badge>;
  if (points === undefined) {
    return (
      <Badge tone="blue">
        <Check /> Saved
      </Badge>
    );
  }
  return (
    <Badge tone={points > 0 ? 'green' : 'red'}>
      {points > 0 ? <Check /> : <X />} {points > 0 && '+'}
      {formatPoints(points)}
    </Badge>
  );
}
