import { Share2 } from 'lucide-react';
import { formatSats } from '#domain/money/sats.ts';
import type { Win } from '#domain/protocol/reminders.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Button } from '#web/ui/Button.tsx';
import { useAction } from '#web/ui/toast.ts';
import { shareWin } from './win-picture.ts';

export function ShareWin({ win: { poolName, prizes, sats } }: { win: Win }) {
  const name = useCurrentUser()?.username ?? '';
  const { busy, run } = useAction('Error', 'Could not make the picture.');
  const words = {
    name,
    feat: prizes > 1 ? `won ${prizes} prizes` : sats > 0 ? 'won' : 'finished',
    prize: sats > 0 ? formatSats(sats) : 'First',
    detail: `in ${poolName}`,
  };
  return (
    <Button
      size="small"
      className="shrink-0"
      aria-description={poolName}
      busy={busy && 'Drawing...'}
      onClick={() => run(() => shareWin(words))}
    >
      <Share2 /> Share My Win
    </Button>
  );
}
