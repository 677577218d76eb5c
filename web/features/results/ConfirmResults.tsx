import { formatNumber } from '#domain/text.ts';
import type { Reply } from '#web/live/api.ts';
import { Confirm } from '#web/ui/Dialog.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { HIDDEN_EFFECT, Payout, paysAnything, staysPaid, whenPaid } from './Payout.tsx';

export interface Consequences extends Reply<'POST /api/pools/:id/results/effect'> {
  /** The results would lock the slots named here, which are still open for picks. */
  stillOpen: string[];
  /** This is true in a pool that has weekly prizes. */
  weekly: boolean;
}

/** Only the most serious consequence is asked about, and harmless results need no question. */
export function questionAbout({ effect, corrections, stillOpen, weekly }: Consequences) {
  const when = whenPaid(effect);
  const locking = stillOpen.length > 0;
  if (effect.refunds)
    return {
      title: 'This cancels the pool',
      description: `What is left of the prize pool goes back ${when}.`,
      action: 'Void the Game',
    };
  if (effect.endsPlay) {
    const description = effect.free
      ? `The standings become final ${when}.`
      : `Check who wins. Prizes are paid ${when}.`;
    return { title: 'These results end the pool', description, action: 'End the Pool' };
  }
  if (effect.weeks.length > 0) {
    const title = `These results finish ${effect.weeks.map(({ week }) => week).join(' and ')}`;
    const description = `Check who wins. The prize is paid ${when}.`;
    return { title, description, action: 'Send Results' };
  }
  if (effect.hidden || locking) {
    const description = effect.hidden
      ? `${HIDDEN_EFFECT} ${effect.free ? '' : `If these results end the pool${weekly ? ' or a week' : ''}, prizes are paid ${when}.`}`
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
        {paysAnything(effect) && <Payout effect={effect} />}
        {staysPaid(effect).map((line) => (
          <Notice key={line} tone="yellow">
            {line}
          </Notice>
        ))}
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
