import { formatNumber } from '#domain/text.ts';
import type { Reply } from '#web/live/api.ts';
import { Confirm } from '#web/ui/Dialog.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { HIDDEN_EFFECT, Payout, whenPaid } from './Payout.tsx';

export interface Consequences extends Reply<'POST /api/pools/:id/results/effect'> {
  /** The results would lock the slots named here, which are still open for picks. */
  stillOpen: string[];
}

/** Only the most serious consequence is asked about, and harmless results need no question. */
export function questionAbout({ effect, corrections, stillOpen }: Consequences) {
  const when = whenPaid(effect);
  const locking = stillOpen.length > 0;
  if (effect.endsPlay) {
    const description = `Check who wins. Prizes are paid ${when}.`;
    return { title: 'These results end the pool', description, action: 'End the Pool' };
  }
  if (effect.hidden || locking) {
    const description = effect.hidden
      ? `${HIDDEN_EFFECT} If these results end the pool, prizes are paid ${when}.`
      : 'Play goes on after these results.';
    const action = locking ? 'Lock and Process' : 'Send Results';
    return { title: 'Picks are still open', description, action };
  }
  if (corrections.count === 0) return undefined;
  const description = 'Every player is told, and the standings change at once.';
  return { title: 'Correct these results?', description, action: 'Correct Results' };
}

interface ConfirmResultsProps {
  consequences: Consequences;
  onConfirm: () => void;
  onClose: () => void;
}

export function ConfirmResults({ consequences, ...dialog }: ConfirmResultsProps) {
  const { effect, corrections, stillOpen } = consequences;
  const question = questionAbout(consequences);
  const unlisted = corrections.count - corrections.first.length;
  return (
    question && (
      <Confirm {...question} {...dialog}>
        {effect.endsPlay && <Payout effect={effect} />}
        {stillOpen.length > 0 && (
          <Notice tone="yellow">
            A result locks picks at once, and nothing reopens them. Still open:{' '}
            {stillOpen.join(', ')}.
          </Notice>
        )}
        {corrections.count > 0 && (
          <ul aria-label="Corrections" className="list-disc space-y-1 pl-5 text-sm">
            {corrections.first.map((line) => (
              <li key={line}>{line}</li>
            ))}
            {unlisted > 0 && <li>And {formatNumber(unlisted)} more</li>}
          </ul>
        )}
      </Confirm>
    )
  );
}
