import { Check, X } from 'lucide-react';
import { formatPoints } from '#domain/text.ts';
import type { LiveVerdict } from '#web/mechanics/screens.ts';
import { Badge } from '#web/ui/Badge.tsx';
import type { SaveState } from './use-saver.ts';

interface PickBadgeProps {
  saved: boolean;
  state: SaveState | undefined;
  open: boolean;
  /** The points are undefined until the pick has been graded. */
  points?: number | undefined;
  verdict?: LiveVerdict | undefined;
}

const STATES = {
  saving: ['Saving...', 'grey'],
  unconfirmed: ['Not yet confirmed', 'yellow'],
  unfinished: ['Not saved', 'yellow'],
  refused: ['Change not saved', 'red'],
  late: ['Too late', 'red'],
} as const;

export const stateInWords = (state: SaveState | undefined) => state && STATES[state][0];

export function PickBadge({ saved, state, open, points, verdict }: PickBadgeProps) {
  // Once a pick has been graded, what it earned matters more than a change that came too late.
  if (state && (points === undefined || state === 'unconfirmed'))
    return <Badge tone={STATES[state][1]}>{STATES[state][0]}</Badge>;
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
