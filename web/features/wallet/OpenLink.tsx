import { formatSats } from '#domain/money/sats.ts';
import { feeCapFor } from '#domain/money/withdrawals.ts';
import { api } from '#web/live/api.ts';
import { useClock } from '#web/live/clock.ts';
import { useAccount } from '#web/live/hooks.ts';
import { Button } from '#web/ui/Button.tsx';
import { Countdown } from '#web/ui/Countdown.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { useAction } from '#web/ui/toast.ts';

/** Only one withdraw link works at a time, whichever tab or device made it. */
export function useOpenLink() {
  const link = useAccount().state?.withdrawLink ?? undefined;
  const expired = useClock((now) => link !== undefined && now >= Date.parse(link.expiresAt));
  return expired ? undefined : link;
}

export const cancelLink = (id: string) =>
  api('DELETE /api/withdrawals/link/:id', { params: { id } });

export function OpenLink() {
  const link = useOpenLink();
  const { busy, run } = useAction('Error', 'Could not reach the site, so the code may still work.');
  if (!link) return null;
  return (
    <Notice tone="yellow">
      <p>
        A withdraw code is open. It is good once, for up to {formatSats(link.maxAmount)}, and
        routing may cost up to {formatSats(feeCapFor(link.maxAmount))} more. It expires in{' '}
        <Countdown to={link.expiresAt} />.
      </p>
      <Button
        size="small"
        className="mt-2 text-ink"
        busy={busy && 'Canceling...'}
        onClick={() => run(() => cancelLink(link.id))}
      >
        Cancel Code
      </Button>
    </Notice>
  );
}
